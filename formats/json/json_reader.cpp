#include "formats/json/json_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/model/text.h"

namespace earshot {
namespace {

std::string_view kind_name(Json::Kind kind) {
    static constexpr std::array<std::string_view, 6> kNames{"null", "true or false", "a number",
                                                            "text", "a list",        "an object"};
    return kNames[static_cast<std::size_t>(kind)];
}

}  // namespace

JsonReader JsonReader::child(const Json& value) const {
    JsonReader reader(value, *first_error_);
    const std::size_t dropped = last_ + 1 == trail_.size() ? 1 : 0;
    std::copy(trail_.begin() + dropped, trail_.end(), reader.trail_.begin());
    reader.last_ = last_ + 1 - dropped;
    reader.trail_[reader.last_] = &value;
    return reader;
}

bool JsonReader::expect(Json::Kind kind) const {
    if (value_ && value_->kind == kind) return true;
    if (failed()) return false;
    refuse(value_ ? fmt::format("must be {}, not {}", kind_name(kind), kind_name(value_->kind))
                  : fmt::format("is missing; it must be {}", kind_name(kind)));
    return false;
}

std::string JsonReader::place() const {
    std::string path;
    for (std::size_t i = 1; i <= last_; ++i) {
        const Json& parent = *trail_[i - 1];
        path += parent.kind == Json::Kind::Array ? fmt::format("[{}]", trail_[i] - parent.items.data())
                                                 : '.' + trail_[i]->key;
    }
    if (!value_) path += '.' + missing_key_;
    if (path.starts_with('.')) path.erase(0, 1);
    return fmt::format("line {}{}{}", trail_[last_]->line, path.empty() ? "" : ", ", path);
}

void JsonReader::refuse(std::string cause, std::string advice) const {
    if (failed()) return;
    first_error_->error = Error{first_error_->file, place(), std::move(cause), std::move(advice)};
}

JsonReader JsonReader::operator[](std::string_view key) const {
    if (const Json* member = expect(Json::Kind::Object) ? value_->find(key) : nullptr) return child(*member);
    JsonReader missing = *this;
    missing.value_ = nullptr;
    missing.missing_key_ = key;
    return missing;
}

std::string JsonReader::string() const {
    return expect(Json::Kind::String) ? value_->text : std::string();
}

std::string JsonReader::word(std::span<const std::string_view> words) const {
    std::string typed = string();
    if (std::ranges::count(words, typed) > 0) return typed;
    const auto meant = std::ranges::find(words, lower_case(trimmed(typed)), lower_case);
    if (meant == words.end()) return typed;
    first_error_->respelled.push_back(
        {first_error_->file, place(), fmt::format(R"(the game refuses "{:.40}" for "{}")", typed, *meant)});
    return std::string(*meant);
}

double JsonReader::number(double min, double max) const {
    if (!expect(Json::Kind::Number)) return min;
    if (value_->number >= min && value_->number <= max) return value_->number;
    refuse(fmt::format("must be from {} to {}, not {:.40}", min, max, value_->text));
    return min;
}

int JsonReader::integer(int min, int max) const {
    const double value = number(min, max);
    if (value != std::trunc(value)) refuse(fmt::format("must be a whole number, not {}", value));
    return static_cast<int>(value);
}

bool JsonReader::boolean_or(bool absent) const {
    return present() && expect(Json::Kind::Bool) ? value_->number != 0 : absent;
}

std::vector<JsonReader> JsonReader::items() const {
    std::vector<JsonReader> readers;
    if (!expect(Json::Kind::Array)) return readers;
    readers.reserve(value_->items.size());
    for (const Json& item : value_->items) readers.push_back(child(item));
    return readers;
}

std::vector<JsonReader> JsonReader::members() const {
    std::vector<JsonReader> readers;
    if (!expect(Json::Kind::Object)) return readers;
    for (const Json& member : value_->items) readers.push_back(child(member));
    return readers;
}

std::vector<JsonReader> JsonReader::list(std::string_view key) const {
    std::vector<JsonReader> readers;
    if (!expect(Json::Kind::Object)) return readers;
    for (const Json& member : value_->items) {
        if (member.key != key) continue;
        std::vector<JsonReader> items = child(member).items();
        if (readers.empty()) {
            readers = std::move(items);
        } else {
            readers.insert(readers.end(), items.begin(), items.end());
        }
    }
    return readers;
}

}  // namespace earshot

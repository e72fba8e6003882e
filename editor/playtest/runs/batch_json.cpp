#include "editor/playtest/runs/batch_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "editor/playtest/runs/batch.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

bool is_of_arena(const Json& root) {
    return root.find("kills_by_weapon") != nullptr;
}

}  // namespace

Json position_json(Vec2 at) {
    return Json::array({Json::real(at.x), Json::real(at.y)});
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json::string(text);
}

Json totals_json(std::span<const std::int64_t> totals) {
    Json list = Json::array();
    list.items.reserve(totals.size());
    for (const std::int64_t total : totals) list.items.push_back(Json::integer(total));
    return list;
}

void set_provenance(Json& object, const Provenance& provenance) {
    object.set("release", Json::string(provenance.release))
        .set("simulation", Json::integer(provenance.simulation))
        .set("other_rules", Json::boolean(provenance.under_other_rules()));
}

void set_shard(Json& document, const std::optional<Shard>& shard) {
    if (shard)
        document.set("shard", Json::object()
                                  .set("index", Json::integer(shard->index))
                                  .set("count", Json::integer(shard->count)));
}

bool is_batch(const Json& root) {
    return root.find("playtest") != nullptr || is_of_arena(root);
}

Result<JsonFile> parse_batch(std::string_view text, const std::string& file, BatchKind kind) {
    auto parsed = parse_json(text, file);
    if (!parsed) return parsed;
    const Json& root = parsed->root;
    if (!is_batch(root))
        return fail(file, "", "does not hold the results of a playtest",
                    "Save a batch with `earshot playtest LEVEL --json > FILE`.");
    if (is_of_arena(root) != (kind == BatchKind::Matches))
        return fail(file, "",
                    is_of_arena(root) ? "holds an arena's matches, and this level is no arena"
                                      : "holds one player's runs, and this level is an arena");
    const Json* version = root.find("playtest");
    if (version == nullptr)
        return fail(file, "",
                    "was saved by Earshot 0.1, which kept neither the settings nor all totals of matches",
                    "Play the matches again. To compare, give --compare that version of the level.");
    if (version->number > kResultsVersion)
        return fail(file, "", "is from a newer Earshot", "Update Earshot to open it.");
    return parsed;
}

bool is_given(const JsonReader& value) {
    return value.present() && value.json()->kind != Json::Kind::Null;
}

std::string read_text_or_null(const JsonReader& value) {
    return is_given(value) ? value.string() : std::string();
}

std::int64_t read_total(const JsonReader& value) {
    return static_cast<std::int64_t>(value.number(0, kMaxBatchTotal));
}

std::vector<std::int64_t> read_totals(const JsonReader& list, std::optional<std::size_t> length) {
    const std::vector<JsonReader> items = list.items();
    std::vector<std::int64_t> totals(items.size());
    std::ranges::transform(items, totals.begin(), read_total);
    if (length && totals.size() != *length) list.refuse(fmt::format("must have {} numbers", *length));
    totals.resize(length.value_or(totals.size()));
    return totals;
}

Cell leading_cell(const JsonReader& list, std::span<const std::int64_t> row) {
    if (std::max(row[0], row[1]) >= kMaxMapSide) list.refuse("lies outside any map");
    return {static_cast<int>(row[0]), static_cast<int>(row[1])};
}

std::uint64_t read_seed(const JsonReader& run) {
    return static_cast<std::uint64_t>(run["seed"].number(0, static_cast<double>(kMaxSeed)));
}

std::uint64_t read_hash(const JsonReader& run) {
    const std::string digits = run["hash"].string();
    std::uint64_t hash = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), hash, 16);
    if (error != std::errc() || end != digits.data() + digits.size())
        run["hash"].refuse("must be 16 hexadecimal digits");
    return hash;
}

Provenance read_provenance(const JsonReader& document) {
    if (document["playtest"].integer(1, kResultsVersion) == 1) return first_release();
    return {document["release"].string(), document["simulation"].integer(1, kMaxBatchCount)};
}

std::optional<Shard> read_shard(const JsonReader& document) {
    const JsonReader shard = document["shard"];
    if (!is_given(shard)) return std::nullopt;
    const int count = shard["count"].integer(1, kMaxShards);
    return Shard{shard["index"].integer(1, std::max(count, 1)), count};
}

}  // namespace earshot

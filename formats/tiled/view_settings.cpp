#include "formats/tiled/view_settings.h"

#include <algorithm>
#include <array>

#include "formats/model/parse_real.h"
#include "formats/tiled/words.h"

namespace earshot::tiled {
namespace {

using SettingRow = std::pair<std::string_view, Json::Kind>;
constexpr auto kViewSettings = std::to_array<SettingRow>({
    {"renderorder", Json::Kind::String},
    {"backgroundcolor", Json::Kind::String},
    {"compressionlevel", Json::Kind::Number},
    {"parallaxoriginx", Json::Kind::Number},
    {"parallaxoriginy", Json::Kind::Number},
    {"class", Json::Kind::String},
    {"editorsettings", Json::Kind::Object},
    {"chunksize", Json::Kind::Object},
    {"export", Json::Kind::Object},
    {"target", Json::Kind::String},
    {"format", Json::Kind::String},
    {"visible", Json::Kind::Bool},
    {"locked", Json::Kind::Bool},
    {"opacity", Json::Kind::Number},
    {"tintcolor", Json::Kind::String},
    {"color", Json::Kind::String},
    {"draworder", Json::Kind::String},
    {"parallaxx", Json::Kind::Number},
    {"parallaxy", Json::Kind::Number},
    {"mode", Json::Kind::String},
    {"encoding", Json::Kind::String},
    {"compression", Json::Kind::String},
});

Json settings_in(const Json& owner) {
    Json settings = Json::object();
    for (const Json& member : owner.items) {
        const auto* row = std::ranges::find(kViewSettings, member.key, &SettingRow::first);
        const bool is_size = owner.key == "chunksize" && (member.key == "width" || member.key == "height");
        if (row == kViewSettings.end() && !is_size) continue;
        double number = parse_real(member.text).value_or(member.number);
        if (!(std::abs(number) < 1e9)) number = 0;
        switch (is_size ? Json::Kind::Number : row->second) {
        case Json::Kind::Object: settings.set(member.key, settings_in(member)); break;
        case Json::Kind::Bool: settings.set(member.key, Json::boolean(number != 0)); break;
        case Json::Kind::String: settings.set(member.key, Json::string(portable_text(member.text))); break;
        default:
            settings.set(member.key, number == std::trunc(number) ? Json::integer(static_cast<int>(number))
                                                                  : Json::real(number));
        }
    }
    return settings;
}

}  // namespace

bool is_view_setting(std::string_view name) {
    return std::ranges::count(kViewSettings, name, &SettingRow::first) > 0;
}

Json read_view_settings(const JsonReader& owner) {
    return owner.present() ? settings_in(*owner.json()) : Json::object();
}

void keep_view_settings(const Map& old, Map& map) {
    map.settings = old.settings;
    const auto old_layer = [&](const Layer& layer) {
        return std::ranges::find_if(old.layers, [&](const Layer& other) {
            return other.kind == layer.kind && (other.name == layer.name || layer.kind == Layer::Kind::Tiles);
        });
    };
    for (const EntityKind kind : kEntityKinds) {
        const Layer emptied = object_layer_for(kind);
        if (old_layer(emptied) != old.layers.end() &&
            std::ranges::count(map.layers, emptied.name, &Layer::name) == 0)
            map.layers.push_back(emptied);
    }
    for (Layer& layer : map.layers) {
        if (const auto found = old_layer(layer); found != old.layers.end()) layer.settings = found->settings;
    }
    std::ranges::stable_sort(map.layers, {}, old_layer);
}

}  // namespace earshot::tiled

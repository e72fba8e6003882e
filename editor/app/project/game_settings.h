#pragma once

#include <functional>
#include <optional>
#include <string>

#include "editor/app/edit/editing.h"

namespace earshot {

enum class SettingsSection : std::uint8_t { Walls, Sounds, Markers, Properties, DesignRules };

/// The project settings, which are the contents of earshot.json. Each change is an edit of the rules in
/// front, and is undone and saved with them.
class GameSettings {
public:
    GameSettings(Workspace& workspace, Editing& editing) : workspace_(workspace), editing_(editing) {}

    SettingsSection section = SettingsSection::Walls;
    std::optional<std::size_t> open_property;  ///< The one whose fields are shown.
    /// Why the last change was not made; empty if it was.
    const std::string& error() const { return error_; }

    using Change = std::function<void(GameDefinition&)>;
    /// Calls with one label make one undo step, until `Editing::end_field`.
    void edit(std::string_view label, const Change& change);

    /// A stock wall is listed for as long as it has another name than its own.
    void rename_wall(Tile wall, std::string_view name);
    void set_wall_letter(Tile wall, std::string_view letter);
    void add_marker();
    /// The properties that name it follow.
    void rename_marker(std::size_t index, std::string_view name);
    void set_marker_list(std::size_t index, std::string_view list);
    /// Properties that only it had go too.
    void remove_marker(std::size_t index);
    void add_property();
    void rename_property(std::size_t index, std::string_view name);
    /// What only the old type had is dropped, with the default.
    void set_property_type(std::size_t index, PropertyType type);
    /// From text with commas between them. The default keeps its place in the list.
    void set_enum_values(std::size_t index, std::string_view text);
    /// Empty text removes the bound.
    void set_bound(std::size_t index, std::optional<double> PropertyDefinition::* bound,
                   std::string_view text);

    void add_actions(ActionTable& table);

private:
    /// The project's levels and prefabs follow each rename, if they have its old name. It is refused if
    /// they have both names, as no undo could tell the two apart.
    void edit_with_renames(std::string_view label, const Change& change, TypeRenames renames);
    /// The name of a level or prefab that has the old name.
    std::optional<std::string> first_user(const TypeRename& rename) const;

    Workspace& workspace_;
    Editing& editing_;
    std::string error_;
};

/// What a property may be on, or with `as_target` what a reference may name: kinds, markers, then types.
std::vector<std::string> owner_choices(const Rules& rules, bool as_target);

}  // namespace earshot

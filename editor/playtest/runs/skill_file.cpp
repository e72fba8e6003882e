#include "editor/playtest/runs/skill_file.h"

#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::string_view kSkillVersionKey = "earshot_skill";
constexpr int kSkillVersion = 1;

}  // namespace

void set_skill(Json& object, const Skill& skill) {
    Json figures = Json::object();
    for (const SkillFigure& figure : kSkillFigures) figures.set(figure.key, Json::real(skill.*figure.value));
    object.set("skill", Json::string(skill.name)).set("skill_figures", std::move(figures));
}

Skill read_skill(const JsonReader& object) {
    Skill skill{.name = one_line(object["skill"].string())};
    if (skill.name.empty()) object["skill"].refuse("must be the skill's name");
    const JsonReader figures = object["skill_figures"];
    for (const SkillFigure& figure : kSkillFigures)
        skill.*figure.value = figures[figure.key].number(0, figure.max);
    return skill;
}

std::string skill_file_text(const Skill& skill) {
    Json document = Json::object();
    document.set(kSkillVersionKey, Json::integer(kSkillVersion));
    set_skill(document, skill);
    return print_json(document);
}

Result<Skill> parse_skill_file(std::string_view text, const std::string& file) {
    const auto parsed = parse_json(text, file);
    if (!parsed) return fail(parsed);
    const Json* version = parsed->root.find(kSkillVersionKey);
    if (version == nullptr)
        return fail(file, "", "does not hold a skill", "Make one with `earshot fit-skill REPLAYS -o FILE`.");
    if (version->number > kSkillVersion)
        return fail(file, "", "is from a newer Earshot", "Update Earshot to open it.");
    FirstError fault{file};
    Skill skill = read_skill(JsonReader(parsed->root, fault));
    if (fault.error) return std::unexpected(*fault.error);
    return skill;
}

Result<Skill> find_skill(const std::string& name_or_file) {
    if (const std::optional<Skill> preset = skill_named(name_or_file)) return *preset;
    if (!is_present(name_or_file))
        return fail(name_or_file, "", "is neither a skill nor a file",
                    "Give novice, typical, expert, or a file from `earshot fit-skill`.");
    const auto text = read_file(name_or_file);
    if (!text) return fail(text);
    return parse_skill_file(*text, name_or_file);
}

}  // namespace earshot

#include <gmock/gmock.h>

#include "formats/native/native_file.h"
#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

Path schema_path() {
    return source_folder() / "docs/earshot.schema.json";
}

/// Each error is a line of standard error that names its file. The Python is Debian's, which has the module.
CliRun validate(const Path& schema, const std::vector<Path>& files) {
    Words command{"/usr/bin/python3", "-m", "jsonschema", "--output", "pretty", schema};
    for (const Path& file : files) command.insert(command.end(), {"-i", file.string()});
    return run_command(command);
}

void forbid_unknown_keys(Json& schema) {
    for (Json& item : schema.items) forbid_unknown_keys(item);
    if (const Json* type = schema.find("type"); type != nullptr && type->text == "object")
        schema.set("additionalProperties", Json::boolean(false));
}

Level level_with_everything() {
    Level level = sketch({"#########", "#@+e.lm.X", "#1234>DGS"});
    const EntityId enemy = level.enemies()[0].id;
    level.entities.of(EntityKind::Enemy)[0].target = true;
    level.entities.of(EntityKind::Enemy)[0].patrol_radius = 2;
    level.entities.add(EntityKind::Intel, {.at = {0.5, 1.5}, .title = "a", .text = "b"});
    level.entities.add(EntityKind::Note, {.text = "c"});
    level.settings = {"name",    "briefing", "debrief",  "music", "map.txt", {{"kill_all", "all"}},
                      {4, true}, "..",       {"no-ammo"}};
    level.settings.pinned = {
        {Promise::MustWake, Vec2{1, 1}, enemy, "pistol", 0, {{{6, 2}, true}, {{7, 2}, false}}},
        {Promise::NeedsAtMost, enemy, level.player().id, "", 3},
        {Promise::MustNotSee, EntityId{EntityKind::Lamp, kDeletedSerial}, enemy},
        {Promise::CanSneak, level.player().id, LevelExit{}},
        {Promise::CannotSneak, Vec2{1, 1}, Vec2{2, 1}}};
    return level;
}

TEST(Schema, TakesTheSamplesAndTheFixtures) {
    std::vector<Path> files = find_levels(source_folder() / "samples").value();
    ASSERT_GE(files.size(), 6);
    files.push_back(source_folder() / "tests/levels/fixtures/version1.earshot");
    const CliRun run = validate(schema_path(), files);
    EXPECT_EQ(run.status, 0) << run.err;
}

TEST(Schema, NamesEveryKeyThatIsWritten) {
    const TempFolder folder;
    Json schema = parse_json(read_file(schema_path()).value(), "").value().root;
    forbid_unknown_keys(schema);
    const CliRun run =
        validate(folder.write("strict.json", print_json(schema)),
                 {folder.write("all.earshot", print_native(level_with_everything(), "").value())});
    EXPECT_EQ(run.status, 0) << run.err;
}

TEST(Schema, RefusesWhatTheReaderRefuses) {
    const std::string good = print_native(level_with_everything(), "").value();
    const std::vector<std::pair<std::string, std::string>> damages{{R"("earshot": 2)", R"("earshot": 99)"},
                                                                   {R"("grid")", R"("grids")"},
                                                                   {"DGS", "DG6"},
                                                                   {R"("player": {)", R"("hero": {)"},
                                                                   {R"("target": true)", R"("target": 1)"},
                                                                   {R"("x": 1.5)", R"("x": 1e7)"},
                                                                   {R"("theta")", R"("angle")"},
                                                                   {"must-wake", "must-sleep"},
                                                                   {"can-sneak", "must-see"},
                                                                   {R"("weapon")", R"("gun")"},
                                                                   {R"("title")", R"("head")"}};
    const TempFolder folder;
    std::vector<Path> files;
    for (const auto& [from, to] : damages) {
        const std::string text = std::string(good).replace(good.find(from), from.size(), to);
        EXPECT_FALSE(parse_native(text, "")) << to;
        files.push_back(folder.write(std::to_string(files.size()) + ".earshot", text));
    }
    const CliRun run = validate(schema_path(), files);
    for (const Path& file : files)
        EXPECT_THAT(run.err, testing::HasSubstr("[ValidationError]===(" + file.string()));
}

}  // namespace
}  // namespace earshot

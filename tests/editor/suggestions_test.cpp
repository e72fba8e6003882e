#include "tests/editor/editor_driver.h"
#include "tests/editor/made_up_suggestions.h"

namespace earshot {
namespace {

class SuggestionsPanel : public EditorTest {
protected:
    SuggestionsPanel() { open({"##########", "#@..d.e..#", "#...d.e..#", "##########"}); }

    SuggestionState& state() const { return tab().suggestions; }
    bool can(std::string_view action) const { return editor.actions[action].enabled(); }
};

TEST_F(SuggestionsPanel, AcceptingIsOneUndoStepAndUndoBringsTheSuggestionsBack) {
    const Level before = level();
    show_made_up_suggestions(editor);
    run("suggest.accept");
    EXPECT_EQ(document().history().done(), 1);
    EXPECT_EQ(level().pickups().size(), 1);
    ASSERT_EQ(level().enemies().size(), 3);
    EXPECT_EQ(level().enemies()[0].type, "shotgun_zombie");
    EXPECT_EQ(level().enemies()[1].at, level().player().at);
    EXPECT_EQ(state().suggestions(), nullptr);
    EXPECT_FALSE(can("suggest.accept"));

    run("edit.undo");
    EXPECT_EQ(level(), before);
    EXPECT_TRUE(can("suggest.accept"));
}

TEST_F(SuggestionsPanel, ANewPinnedCheckOrOtherRulesPutThemOutOfDateButANoteDoesNot) {
    show_made_up_suggestions(editor);
    editing.edit("Note", [](Transaction& edit) { edit.add({{.id = {EntityKind::Note}, .at = {2.5, 1.5}}}); });
    editor.refresh();
    EXPECT_FALSE(state().stale());

    editing.change_settings("Pin", [this](LevelSettings& settings) {
        settings.pinned.push_back({Promise::MustSee, Vec2{1.5, 1.5}, level().enemies()[0].id});
    });
    editing.end_field();
    editor.refresh();
    EXPECT_TRUE(state().stale());
    run("edit.undo");
    EXPECT_FALSE(state().stale());

    editing.edit_rules("Tune", [](Rules& rules) {
        rules.enemies.front().health += 1;
        return Result<>();
    });
    editor.refresh();
    EXPECT_TRUE(state().stale());
}

TEST_F(SuggestionsPanel, ARankingKeepsToTheSelectionAndIsNotShownForALevelEditedMeanwhile) {
    state().effort = {.seconds = 0.01, .batch_runs = 1};
    state().only_selection = true;
    EXPECT_FALSE(can("suggest.rank"));
    editor.play.difficulty = "hard";
    document().select({.entities = {level().enemies()[1].id}});
    run("suggest.rank");
    editing.edit("Paint", [](Transaction& edit) { edit.set_tile({8, 1}, Tile::Brick); });
    wait_for_jobs();
    EXPECT_EQ(state().ranking(), nullptr);

    run("edit.undo");
    ASSERT_NE(state().ranking(), nullptr);
    EXPECT_EQ(state().ranking()->terms.difficulty, "hard");
    ASSERT_EQ(state().ranking()->things.size(), 1);
    EXPECT_EQ(state().ranking()->things[0].thing, level().enemies()[1]);
}

TEST_F(SuggestionsPanel, CancellingEndsASearch) {
    state().effort.batch_runs = 1000;
    run("suggest.search");
    state().cancel();
    wait_for_jobs();
    ASSERT_NE(state().suggestions(), nullptr);
    EXPECT_TRUE(state().suggestions()->cancelled);
    EXPECT_FALSE(can("suggest.accept"));
}

TEST_F(SuggestionsPanel, ASearchThatIsCancelledAtOnceLeavesTheLastSuggestions) {
    show_made_up_suggestions(editor);
    state().effort.batch_runs = 1000;
    run("suggest.search");
    state().cancel();
    wait_for_jobs();
    EXPECT_TRUE(can("suggest.accept"));
}

}  // namespace
}  // namespace earshot

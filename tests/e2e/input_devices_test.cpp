// Input methods and gamepads, with no window.

#include <SDL.h>
#include <gmock/gmock.h>

#include "runtime/player/desktop/composition.h"
#include "runtime/player/desktop/gamepad_mappings.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

/// Events in the order in which GLFW reports them on X11.
class Composing : public testing::Test {
protected:
    bool reaches_field(Key key, Modifiers held = {}) {
        return !composition.consumes({.kind = InputEvent::Kind::KeyDown, .key = key, .modifiers = held});
    }
    void press(std::initializer_list<Key> keys) {
        for (const Key key : keys) reaches_field(key);
    }
    void commit(char32_t character) {
        composition.observe({.kind = InputEvent::Kind::Text, .character = character});
    }

    Composition composition;
};

TEST_F(Composing, PlainTypingLosesNoKey) {
    for (const Key key : {Key::Backspace, Key::Left, Key::Enter, Key::Escape, Key::Tab, Key::F5}) {
        press({Key::LeftShift, Key::A});
        commit('A');
        EXPECT_TRUE(reaches_field(key));
    }
}

TEST_F(Composing, TheKeysThatChooseAWordStayWithTheInputMethod) {
    press({Key::K, Key::A});
    for (const Key key : {Key::Space, Key::Down, Key::Tab, Key::F7}) EXPECT_FALSE(reaches_field(key));
    EXPECT_TRUE(reaches_field(Key::S, {.control = true}));
    EXPECT_FALSE(reaches_field(Key::Enter));
    commit(U'カ');
    EXPECT_TRUE(reaches_field(Key::Enter));
}

TEST_F(Composing, AWordThatIsGivenUpFreesTheKeys) {
    press({Key::N, Key::I});
    EXPECT_FALSE(reaches_field(Key::Backspace));
    EXPECT_FALSE(reaches_field(Key::Backspace));
    EXPECT_TRUE(reaches_field(Key::Backspace));

    press({Key::N, Key::I});
    EXPECT_FALSE(reaches_field(Key::Escape));
    EXPECT_TRUE(reaches_field(Key::Escape));

    press({Key::N, Key::I});
    composition.observe({.kind = InputEvent::Kind::ButtonDown});
    EXPECT_TRUE(reaches_field(Key::Left));
}

TEST_F(Composing, ADeadKeyTakesOneKey) {
    press({Key::Apostrophe});
    EXPECT_FALSE(reaches_field(Key::Left));
    EXPECT_TRUE(reaches_field(Key::Left));
}

TEST_F(Composing, AKoreanSyllableEndsWithTheFirstLetterOfTheNext) {
    press({Key::G, Key::K, Key::S, Key::R});
    commit(U'한');
    EXPECT_FALSE(reaches_field(Key::Backspace));
    EXPECT_TRUE(reaches_field(Key::Backspace));
}

TEST_F(Composing, ASyllableWhoseKeysWereNotReportedTakesNoKey) {
    press({Key::A});
    commit('a');
    commit(U'한');
    EXPECT_TRUE(reaches_field(Key::Backspace));
}

class Gamepads : public testing::Test {
protected:
    ~Gamepads() override { SDL_Quit(); }  // Also forgets the hints.

    static void set(const char* variable, const std::string& value) {
        SDL_SetHintWithPriority(variable, value.c_str(), SDL_HINT_OVERRIDE);
    }

    TempFolder config;
};

TEST_F(Gamepads, TheUsersMappingsComeInOrderUnderGlfwsIds) {
    config.write("gamecontrollerdb.txt",
                 "\xEF\xBB\xBF"
                 "03000000341200007856000011010000,Own,a:b0,\r\n\r\n# Linux, and Windows\r\n"
                 "\t34127856000000000000504944564944,Old,a:b1,\r\n");
    set("SDL_GAMECONTROLLERCONFIG_FILE",
        config.write("named.txt", "0300abcd341200007856000011010000,Named,a:b2,").string());
    set("SDL_GAMECONTROLLERCONFIG", "03000000341200007856000011010000,Variable,a:b3,");
    EXPECT_EQ(user_gamepad_mappings(config.path()).lines,
              "03000000341200007856000011010000,Own,a:b0,\n"
              "34127856000000000000504944564944,Old,a:b1,\n"
              "03000000341200007856000011010000,Named,a:b2,\n"
              "03000000341200007856000011010000,Variable,a:b3,\n");
}

TEST_F(Gamepads, AFileIsMissedOnlyIfItWasNamed) {
    set("SDL_GAMECONTROLLERCONFIG_FILE", (config / "gone.txt").string());
    const std::vector<Error> errors = user_gamepad_mappings(config.path()).errors;
    ASSERT_EQ(errors.size(), 1);
    EXPECT_THAT(errors[0].file, testing::EndsWith("gone.txt"));
}

TEST_F(Gamepads, SdlMapsAPadThatNoListHas) {
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_JOYSTICK), 0);
    const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                      .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                      .naxes = 6,
                                      .nbuttons = 15,
                                      .vendor_id = 0x1234,
                                      .product_id = 0x5678,
                                      .name = "Home-made"};
    ASSERT_GE(SDL_JoystickAttachVirtualEx(&pad), 0);
    // The bus, the vendor, the product, the version, and SDL's mark of a virtual pad.
    const std::string id = "ff000000341200007856000000007601";
    EXPECT_THAT(system_gamepad_mapping(id),
                testing::AllOf(testing::StartsWith(id + ",Home-made,"), testing::HasSubstr("leftx:a0")));
    EXPECT_EQ(system_gamepad_mapping("03000000341200007956000000000000"), "");
}

}  // namespace
}  // namespace earshot

#include "formats/model/text.h"

#include <gmock/gmock.h>

#include "formats/model/parse_real.h"

namespace earshot {
namespace {

TEST(Text, ReadsCharactersOfEveryLength) {
    EXPECT_EQ(code_points("aé€😀"), U"aé€😀");
    for (const std::string character : {"a", "é", "€", "😀"}) {
        EXPECT_EQ(first_character(character + "\x80z"), character);
        EXPECT_TRUE(is_utf8(character));
    }
    EXPECT_EQ(first_character(""), "");
}

TEST(Text, TakesBrokenUtf8AByteAtATime) {
    // Cut short, a stray trail, too long a spelling, a surrogate, and past U+10FFFF.
    for (const std::string broken : {"\xE2\x82", "\x80", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        EXPECT_FALSE(is_utf8(broken));
        EXPECT_EQ(first_character(broken), broken.substr(0, 1));
        EXPECT_EQ(code_points(broken + "z"), U"\uFFFDz");
    }
}

TEST(Text, OneLineHasNoControlCharacterOfAnyKind) {
    EXPECT_EQ(one_line("a\x1B|\n|\x7F|\u009B|\x9B|\u2028|é€ś"), "a | | | | | |é€ś");
}

TEST(ParseReal, ReadsAWholeDecimalNumberAndNothingElse) {
    EXPECT_EQ(parse_real("0.1"), 0.1);
    EXPECT_EQ(parse_real("-.5e+2"), -50);
    EXPECT_EQ(parse_real("7."), 7);
    EXPECT_EQ(parse_real("1.7976931348623157e308"), 1.7976931348623157e308);
    for (const char* text :
         {"", "-", ".", "+1", " 1", "1 ", "1,5", "1.2.3", "1e", "0x10", "inf", "nan", "1e999"})
        EXPECT_EQ(parse_real(text), std::nullopt) << text;
}

}  // namespace
}  // namespace earshot

#include "formats/model/error.h"

#include "formats/model/text.h"

namespace earshot {

std::string describe(const Error& error) {
    std::string text;
    if (!error.file.empty()) text += error.file + ": ";
    if (!error.place.empty()) text += error.place + ": ";
    text += error.cause;
    if (!error.advice.empty()) text += (text.ends_with('?') ? " " : ". ") + error.advice;
    return one_line(text);
}

}  // namespace earshot

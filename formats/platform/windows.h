#pragma once

#include <span>
#include <string>

namespace earshot::platform {

/// The words as one line, which a program's C library takes apart into the same words.
std::wstring command_line(std::span<const std::string> words);

}  // namespace earshot::platform

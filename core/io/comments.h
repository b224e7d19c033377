#pragma once

#include <string>
#include <string_view>

namespace ashlar {

/// `fresh`, an indented JSON object, with the comments of the `old` text that it replaces. Each goes above the
/// top-level key that it stood before, beside or within, or at the end if that key has gone. Text that is not JSON has
/// no comments.
std::string withCommentsOf(std::string_view old, std::string_view fresh);

}  // namespace ashlar

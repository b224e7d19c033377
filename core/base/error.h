#pragma once

#include <fmt/core.h>

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace ashlar {

/// Bad input, or a failed read or write. The message names the place and the mend.
class InputError : public std::runtime_error {
 public:
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Runs `work`, and puts `place` in front of any InputError that it throws.
template <class Work>
auto withPlace(std::string_view place, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError("{}: {}", place, error.what());
  }
}

/// A user's text, quoted for a message: shortened, and with no control characters.
std::string quote(std::string_view text);

/// The mend for an unknown name: the nearest allowed one, the whole list if it is short, or both.
std::string suggest(std::string_view unknown, std::span<const std::string_view> allowed);

}  // namespace ashlar

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace ashlar {

template <class... Text>
constexpr auto nameList(Text... names) {
  return std::array<std::string_view, sizeof...(Text)>{names...};
}

/// An enum gets its names in files and messages by declaring `namesOf(Enum)` beside itself, in enumerator order.
template <class Enum>
inline constexpr auto kNames = namesOf(Enum{});

template <class Enum>
inline constexpr std::size_t kCount = kNames<Enum>.size();

template <class Enum>
constexpr std::size_t ordinal(Enum value) {
  return static_cast<std::size_t>(value);
}

template <class Enum>
inline constexpr auto kAll = [] {
  std::array<Enum, kCount<Enum>> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
  return values;
}();

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
  return kNames<Enum>[ordinal(value)];
}

constexpr std::optional<std::size_t> findName(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - names.begin());
}

/// One member of each row, as a list of names.
template <class Rows, class Member>
std::vector<std::string_view> namesIn(const Rows& rows, Member member) {
  std::vector<std::string_view> names(std::size(rows));
  std::ranges::transform(rows, names.begin(), member);
  return names;
}

/// One value for each enumerator.
template <class Enum, class Value>
struct EnumArray : std::array<Value, kCount<Enum>> {
  constexpr Value& operator[](Enum key) { return this->data()[ordinal(key)]; }
  constexpr const Value& operator[](Enum key) const { return this->data()[ordinal(key)]; }
};

/// Where to break a name into two lines: the place of the `separator` nearest its middle, or npos.
constexpr std::size_t nearestMiddle(std::string_view name, char separator) {
  const std::size_t middle = name.size() / 2;
  const std::size_t before = name.rfind(separator, middle);
  const std::size_t after = name.find(separator, middle);
  return before == std::string_view::npos || after - middle < middle - before ? after : before;
}

}  // namespace ashlar

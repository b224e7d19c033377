#include "core/base/error.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace ashlar {
namespace {

constexpr std::size_t kLongestQuote = 60;
constexpr std::size_t kLongestList = 20;

std::size_t editDistance(std::string_view from, std::string_view to) {
  const auto lower = [](char c) { return std::tolower(static_cast<unsigned char>(c)); };
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replace = diagonal + (lower(letter) == lower(to[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string quote(std::string_view text) {
  std::string shown(text.substr(0, kLongestQuote));
  std::ranges::replace_if(shown, [](char c) { return std::iscntrl(static_cast<unsigned char>(c)) != 0; }, '?');
  return fmt::format("\"{}{}\"", shown, text.size() > kLongestQuote ? "..." : "");
}

std::string suggest(std::string_view unknown, std::span<const std::string_view> allowed) {
  if (allowed.empty()) return "none is allowed here";
  unknown = unknown.substr(0, kLongestQuote);
  const auto distance = [&](std::string_view name) { return editDistance(unknown, name); };
  const std::string_view nearest = *std::ranges::min_element(allowed, {}, distance);
  if (allowed.size() > kLongestList) return fmt::format("the nearest is \"{}\"", nearest);
  const bool isTypo = distance(nearest) <= 1 + (nearest.size() / 4);
  return fmt::format("{}use one of: {}", isTypo ? fmt::format("did you mean \"{}\"? Otherwise ", nearest) : "",
                     fmt::join(allowed, ", "));
}

}  // namespace ashlar

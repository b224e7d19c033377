#pragma once

#include <string>

namespace ashlar {

/// In groups of thousands: "12,480".
inline std::string countText(std::size_t count) {
  std::string text = std::to_string(count);
  for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, 1, ',');
  return text;
}

}  // namespace ashlar

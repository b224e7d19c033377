#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace ashlar {

/// sRGB with straight alpha, top row first.
struct Image {
  static constexpr int kChannels = 4;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;

  static Image filled(int width, int height, std::uint8_t value) {
    return {width, height, std::vector(static_cast<std::size_t>(std::ptrdiff_t{width} * height * kChannels), value)};
  }
};

/// Writes the image with `document` in a compressed text chunk.
void writePng(std::ostream& output, const Image& image, std::string_view document);

/// The document in a PNG that `writePng` wrote. Throws InputError for any other.
std::string documentInPng(std::istream& input);

}  // namespace ashlar

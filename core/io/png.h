#pragma once

#include <cstdint>
#include <functional>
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

/// The first byte of every PNG, with which no JSON can begin.
inline constexpr int kPngStart = 0x89;

/// JSON that a picture carries in compressed text chunks. Either may be empty.
struct PngNotes {
  std::string document;
  std::string view;
};

/// `beforeRow` may throw, to give up.
void writePng(std::ostream& output, const Image& image, PngNotes notes, const std::function<void()>& beforeRow = [] {});

/// Throws InputError for a damaged file.
PngNotes notesInPng(std::istream& input);

}  // namespace ashlar

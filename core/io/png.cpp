#include "core/io/png.h"

#include <png.h>

#include <istream>
#include <memory>
#include <ostream>
#include <span>

#include "core/base/error.h"
#include "core/io/files.h"

namespace ashlar {
namespace {

constexpr std::array kChunks{std::pair("ashlar", &PngNotes::document), std::pair("ashlar-view", &PngNotes::view)};

[[noreturn]] void onError(png_structp /*png*/, png_const_charp message) {
  throw InputError("not a usable PNG: {}", message);
}
void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

template <class Stream>
Stream& streamOf(png_structp png) {
  return *static_cast<Stream*>(png_get_io_ptr(png));
}

struct Codec {
  png_structp png;
  png_infop info = png_create_info_struct(png);
};

}  // namespace

void writePng(std::ostream& output, const Image& image, PngNotes notes, const std::function<void()>& beforeRow) {
  Codec codec{png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, onError, onWarning)};
  const std::shared_ptr<Codec> guard(&codec, [](Codec* done) { png_destroy_write_struct(&done->png, &done->info); });
  const auto write = [](png_structp png, png_bytep bytes, std::size_t count) {
    streamOf<std::ostream>(png).write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
  };
  png_set_write_fn(codec.png, &output, write, [](png_structp /*png*/) {});
  png_set_compression_level(codec.png, 1);
  png_set_filter(codec.png, 0, PNG_FILTER_SUB);
  png_set_IHDR(codec.png, codec.info, static_cast<png_uint_32>(image.width), static_cast<png_uint_32>(image.height), 8,
               PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB(codec.png, codec.info, PNG_sRGB_INTENT_PERCEPTUAL);
  for (const auto& [name, member] : kChunks) {
    std::string keyword(name);
    const png_text chunk{
        .compression = PNG_ITXT_COMPRESSION_zTXt, .key = keyword.data(), .text = (notes.*member).data()};
    if (!(notes.*member).empty()) png_set_text(codec.png, codec.info, &chunk, 1);
  }
  png_write_info(codec.png, codec.info);
  const std::size_t rowBytes = static_cast<std::size_t>(image.width) * Image::kChannels;
  for (std::size_t row = 0; row < image.pixels.size(); row += rowBytes) {
    beforeRow();
    png_write_row(codec.png, &image.pixels[row]);
  }
  png_write_end(codec.png, nullptr);
}

PngNotes notesInPng(std::istream& input) {
  Codec codec{png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, onError, onWarning)};
  const std::shared_ptr<Codec> guard(&codec,
                                     [](Codec* done) { png_destroy_read_struct(&done->png, &done->info, nullptr); });
  png_set_read_fn(codec.png, &input, [](png_structp png, png_bytep bytes, std::size_t count) {
    if (!streamOf<std::istream>(png).read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count))) {
      png_error(png, "the file is cut short");
    }
  });
  png_set_chunk_malloc_max(codec.png, kLargestInput);
  constexpr png_uint_32 kMostTextChunks = 16;
  png_set_chunk_cache_max(codec.png, kMostTextChunks);
  png_read_info(codec.png, codec.info);
  png_textp chunks = nullptr;
  const int count = png_get_text(codec.png, codec.info, &chunks, nullptr);
  PngNotes notes;
  for (const png_text& chunk : std::span(chunks, static_cast<std::size_t>(count))) {
    for (const auto& [name, member] : kChunks) {
      if (std::string_view(chunk.key) == name) notes.*member = chunk.text;
    }
  }
  return notes;
}

}  // namespace ashlar

#include "viewer/render/canvas.h"

#include <bit>
#include <cstddef>
#include <filesystem>

namespace ashlar {
namespace {

constexpr float kFontPixels = 15;
constexpr float kCapitalsMiddle = 0.3F;  // above the baseline, as a share of the font's size
constexpr char32_t kFirstLetter = U' ';
constexpr int kLetters = 224;  // Latin-1

}  // namespace

void Canvas::begin(float pixelScale) {
  if (std::exchange(pixelScale_, pixelScale) != pixelScale) bakeFont();
}

void Canvas::bakeFont() {
  constexpr float kAtlasSide = 400;  // holds both weights at a scale of 1
  atlasSize_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(kAtlasSide * pixelScale_)));
  std::vector<unsigned char> pixels(static_cast<std::size_t>(atlasSize_) * static_cast<std::size_t>(atlasSize_));
  stbtt_pack_context packer;
  stbtt_PackBegin(&packer, pixels.data(), atlasSize_, atlasSize_, 0, 1, nullptr);
  stbtt_PackSetOversampling(&packer, 2, 1);
  for (const Weight weight : {Weight::Regular, Weight::Bold}) {
    std::vector<stbtt_packedchar>& glyphs = glyphs_[ordinal(weight)];
    glyphs.resize(kLetters);
    stbtt_PackFontRange(&packer, reinterpret_cast<const unsigned char*>(fontBytes(weight).data()), 0,
                        kFontPixels * pixelScale_, kFirstLetter, kLetters, glyphs.data());
  }
  stbtt_PackEnd(&packer);
  atlas_ = gl::makeTexture(glm::ivec2(atlasSize_), GL_R8, GL_RED, pixels.data());
}

template <class Visit>
float Canvas::layOut(std::string_view text, Weight weight, const Visit& visit) const {
  glm::vec2 pen(0);
  // A path is the standard library's one way from UTF-8 to code points.
  for (const char32_t letter : std::filesystem::path(std::u8string(text.begin(), text.end())).u32string()) {
    const char32_t index = (letter - kFirstLetter < kLetters ? letter : U'?') - kFirstLetter;
    stbtt_aligned_quad quad;
    stbtt_GetPackedQuad(glyphs_[ordinal(weight)].data(), atlasSize_, atlasSize_, static_cast<int>(index), &pen.x,
                        &pen.y, &quad, 0);
    visit(quad);
  }
  return pen.x;
}

void Canvas::roundedBox(const ScreenBox& box, float radius, Colour colour) {
  stamps_.push_back({box, {}, colour, {ordinal(Form::RoundedBox), radius}});
}

void Canvas::diamond(glm::vec2 centre, float radius, Colour colour) {
  stamps_.push_back({ScreenBox::around(centre, glm::vec2(2 * radius)), {}, colour, {ordinal(Form::Diamond), 0}});
}

void Canvas::text(glm::vec2 at, std::string_view text, Weight weight, Colour colour) {
  const glm::vec2 baseline = glm::round(at + glm::vec2(0, kCapitalsMiddle * kFontPixels * pixelScale_));
  layOut(text, weight, [&](const stbtt_aligned_quad& quad) {
    stamps_.push_back({{baseline + glm::vec2(quad.x0, quad.y0), baseline + glm::vec2(quad.x1, quad.y1)},
                       {quad.s0, quad.t0, quad.s1, quad.t1},
                       colour,
                       {ordinal(Form::Glyph), 0}});
  });
}

float Canvas::widthOf(std::string_view text, Weight weight) const {
  return layOut(text, weight, [](const stbtt_aligned_quad&) {});
}

void Canvas::draw(glm::ivec2 corner, glm::ivec2 size) {
  if (stamps_.empty()) return;
  program_.use();
  program_.set("tileCorner", glm::vec2(corner));
  program_.set("viewport", glm::vec2(size));
  glBindTexture(GL_TEXTURE_2D, atlas_.name());
  glBindVertexArray(layout_.name());
  gl::upload(GL_ARRAY_BUFFER, buffer_, stamps_);
  gl::describe({{0, 4, GL_FLOAT, offsetof(Stamp, box)},
                {1, 4, GL_FLOAT, offsetof(Stamp, glyph)},
                {2, 4, GL_UNSIGNED_BYTE, offsetof(Stamp, colour)},
                {3, 2, GL_FLOAT, offsetof(Stamp, formAndRadius)}},
               sizeof(Stamp), gl::Rate::PerInstance);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(stamps_.size()));
  glDisable(GL_BLEND);
  stamps_.clear();
}

}  // namespace ashlar

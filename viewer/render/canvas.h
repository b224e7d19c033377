#pragma once

#include <stb_truetype.h>

#include <vector>

#include "viewer/render/fonts.h"
#include "viewer/render/gl.h"
#include "viewer/scene/labels.h"

namespace ashlar {

inline constexpr Colour kPaper{255, 255, 255, 232};

/// Flat shapes and text over a picture, in pixels from its top left. It does not use the UI toolkit, so a window and
/// a headless shot get the same lettering.
class Canvas {
 public:
  void begin(float pixelScale);

  void roundedBox(const ScreenBox& box, float radius, Colour colour);
  void diamond(glm::vec2 centre, float radius, Colour colour);
  /// `at` is the middle of the text's left edge.
  void text(glm::vec2 at, std::string_view text, Weight weight, Colour colour);
  [[nodiscard]] float widthOf(std::string_view text, Weight weight) const;

  /// Draws the part with this top left corner into the bound target, and forgets it all.
  void draw(glm::ivec2 corner, glm::ivec2 size);

 private:
  enum class Form : std::uint8_t { Glyph, RoundedBox, Diamond };
  struct Stamp {
    ScreenBox box;
    glm::vec4 glyph;
    Colour colour;
    glm::vec2 formAndRadius;
  };

  void bakeFont();
  template <class Visit>
  float layOut(std::string_view text, Weight weight, const Visit& visit) const;

  gl::Program program_{{"canvas.vert"}, {"canvas.frag"}};
  gl::VertexArray layout_;
  gl::Buffer buffer_;
  gl::Texture atlas_;
  int atlasSize_ = 0;
  float pixelScale_ = 0;
  std::array<std::vector<stbtt_packedchar>, 2> glyphs_;
  std::vector<Stamp> stamps_;
};

}  // namespace ashlar

#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/count_text.h"
#include "core/base/material_slot.h"
#include "core/base/rect.h"
#include "core/fields/field_names.h"

namespace ashlar {

/// sRGB with straight alpha.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  [[nodiscard]] constexpr Colour faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(255 * opacity)};
  }
  [[nodiscard]] constexpr Colour shaded(float light) const {
    const auto dim = [&](std::uint8_t channel) {
      return static_cast<std::uint8_t>(light * static_cast<float>(channel));
    };
    return {dim(red), dim(green), dim(blue), alpha};
  }

  bool operator==(const Colour&) const = default;
};

/// Okabe and Ito's colours, which stay apart for the common kinds of colour blindness, and two neutrals.
namespace palette {
inline constexpr Colour kOrange{230, 159, 0};
inline constexpr Colour kSky{86, 180, 233};
inline constexpr Colour kGreen{0, 158, 115};
inline constexpr Colour kYellow{240, 228, 66};
inline constexpr Colour kBlue{0, 114, 178};
inline constexpr Colour kVermilion{213, 94, 0};
inline constexpr Colour kPurple{204, 121, 167};
inline constexpr Colour kInk{32, 36, 44};
inline constexpr Colour kGrey{176, 178, 182};
}  // namespace palette

enum class Shape : std::uint8_t { Square, Disc, Diamond, Line, DashedLine };

/// What becomes of the part of a thing that the mass hides.
enum class Hidden : std::uint8_t { Omit, Show };

/// One-sided, and counter-clockwise from the side that shows. Its border is of constant width on the screen.
struct DebugPanel {
  std::array<glm::vec3, 4> corners;
  Colour fill;
  Colour border;
  Hidden hidden = Hidden::Omit;
};

struct DebugLine {
  glm::vec3 from;
  glm::vec3 to;
  Colour colour;
  float pixels = 1.5F;
  Shape shape = Shape::Line;
  Hidden hidden = Hidden::Omit;
};

struct DebugMarker {
  glm::vec3 at;
  Colour colour;
  Shape shape;
};

/// Shown at whichever of its spots best faces the viewer, if there is room. Earlier labels have priority.
struct DebugLabel {
  struct Spot {
    glm::vec3 at;
    glm::vec3 normal;
  };
  std::string text;
  Colour colour;
  std::vector<Spot> spots;
  Hidden hidden = Hidden::Omit;
};

struct Legend {
  struct Entry {
    Colour colour;
    Shape shape;
    std::string text;
    std::string figure;
  };
  std::string title;
  std::vector<Entry> entries;
};

/// How the mesh is coloured. shaders/surface.frag has the same list.
enum class Paint : std::uint8_t { Materials, Slots, Checker, Clay, Silhouette };

/// What the debug layers want drawn, in the world's metres, with nothing of any graphics API.
struct DrawList {
  std::vector<DebugPanel> panels;
  std::vector<DebugLine> lines;
  std::vector<DebugMarker> markers;
  std::vector<DebugLabel> labels;
  std::vector<Legend> legends;
  Paint paint = Paint::Materials;
  std::optional<Field> field;  ///< in place of the paint
  bool grazes = false;
  bool showsWires = false;
  bool showsBackFaces = false;

  /// The face of the box that looks toward `side`.
  void addFace(const Box& box, Side side, Colour fill, Colour border, Hidden hidden = Hidden::Omit);
  /// All six faces, each shaded by the way it looks.
  void addBox(const Box& box, Colour fill, Colour border, Hidden hidden = Hidden::Omit);
  void addOutline(const Box& box, Colour colour, float pixels, Hidden hidden);
};

glm::vec3 worldPoint(Point point, Metres y);
glm::vec3 normalOf(Side side);
DebugLabel::Spot faceCentre(const Box& box, Side side);

}  // namespace ashlar

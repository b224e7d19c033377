#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include "core/kit/shapes.h"

// A wall is one surface with holes cut in it. Reveals, frames and surrounds are profiles that follow a hole's outline.
namespace ashlar {

inline constexpr Overhang kRecessed{.behind = 0.95F};
inline constexpr auto kWindowVariants = nameList(kOverApron);
inline constexpr float kSillHeight = 0.9F;
inline constexpr float kFrameDepth = 0.05F;  ///< in front of the glass
inline constexpr float kThreshold = 0.08F;

struct Opening {
  glm::vec2 low;
  glm::vec2 high;
  float rise = 0;  ///< of its arch; half its width makes a round one

  [[nodiscard]] float width() const { return high.x - low.x; }
  [[nodiscard]] float height() const { return high.y - low.y; }
  [[nodiscard]] float centre() const { return (low.x + high.x) / 2; }
  [[nodiscard]] float spring() const { return high.y - rise; }
  [[nodiscard]] float xAt(float share) const { return low.x + (share * width()); }
  [[nodiscard]] Opening inset(float by) const { return {low + by, high - by, std::max(0.0F, rise - by)}; }

  /// The height of the head at `x`.
  [[nodiscard]] float headAt(float x) const;
  /// From the right foot, over the head, to the left foot.
  [[nodiscard]] std::vector<glm::vec2> outline(const MeshWriter& out) const;
  [[nodiscard]] Path path(const MeshWriter& out, Closure closure) const {
    return pathThrough(Plane::Wall, outline(out), closure);
  }
};

/// How an opening takes its place in a bay.
struct OpeningFit {
  float widest;
  float jamb = 0.42F;  ///< the least wall on each side, where pilasters and lamps go
  float sill = kSillHeight;
  float riseShare = 0;        ///< of its width
  std::optional<float> head;  ///< wall above it; by default, room for a cornice
  Surface pane = kGlass;      ///< what closes it at low detail
};

/// The opening for a bay, clear of any corner pier. Where there is no room, or detail is too low for
/// a reveal, it draws the whole bay itself and returns nothing.
std::optional<Opening> fitOpening(MeshWriter& out, const ModuleRequest& request, const OpeningFit& fit);

void plainWall(MeshWriter& out, const Surface& surface, const ModuleRequest& request);

/// The module's whole rectangle, less the openings, which are in order from the left.
void piercedWall(MeshWriter& out, const Surface& surface, const ModuleRequest& request,
                 std::initializer_list<Opening> openings);

/// The sides of a hole, from the wall's face back to `recess`.
void reveal(MeshWriter& out, const Surface& surface, const Opening& opening, float recess);

struct Glazing {
  float recess = 0.26F;
  std::initializer_list<float> mullions;  ///< as shares of the width
  std::initializer_list<float> transoms;  ///< as shares of the height to the spring
  Surface metal = kBronze;
  float bar = 0.06F;
};

/// A frame, its bars and the glass, closing the hole at `recess`.
void glaze(MeshWriter& out, const Opening& opening, const Glazing& glazing);

/// A weathered stone sill under the opening.
void sill(MeshWriter& out, const Surface& surface, const Opening& opening, float projection);

/// A moulded band round the jambs and head. It needs a sill or a threshold under its feet.
void architrave(MeshWriter& out, const Surface& surface, const Opening& opening, float width, float projection);

/// Wedge stones round an arch, with a keystone.
void voussoirs(MeshWriter& out, const Surface& surface, const Opening& opening, float length, float pitch,
               float projection);

/// A small cornice that returns into the wall at both ends, between heights `y.x` and `y.y`.
void hood(MeshWriter& out, const Surface& surface, glm::vec2 x, glm::vec2 y, float projection);

/// A scrolled bracket about x = 0, hanging from `top`.
void console(MeshWriter& out, const Surface& surface, glm::vec3 size, float top, float back = 0);

/// A row of small blocks under a ledge, between two distances out from the path and two heights.
void dentilsAlong(MeshWriter& out, const Path& path, glm::vec2 nearAndFar, glm::vec2 lowAndHigh);

/// Sloping slats that close a rectangle, from `back` to `front`.
void louvres(MeshWriter& out, const Surface& surface, glm::vec2 low, glm::vec2 high, float back, float front,
             float pitch);

}  // namespace ashlar

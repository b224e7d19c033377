#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/mesh/writer.h"
#include "core/plan/edge.h"

namespace ashlar {

/// All that a builder knows, besides the writer's level of detail.
///
/// Every module is drawn in one frame, whatever side it ends up on. Seen from outside, x runs from `-width / 2` on the
/// left to `width / 2`, y from 0 up to `height`, and z from the wall at 0 out to `depth`.
struct ModuleRequest {
  float width = 0;
  float height = 0;
  float depth = 0;
  std::string_view variant;
  MaterialSlot facing = MaterialSlot::Limestone;
  Corner left = Corner::Free;
  Corner right = Corner::Free;
  bool continuesBelow = false;  ///< as one repeat of a taller piece
  bool continuesAbove = false;
  std::string_view inscription;  ///< the building's, so it is no part of a prototype's key

  [[nodiscard]] float halfWidth() const { return width / 2; }
  [[nodiscard]] Surface masonry() const { return {facing}; }
};

/// A window's variant for when another module fills the wall under its sill.
inline constexpr std::string_view kOverApron = "over-apron";

/// For a module that runs on from floor to floor: closed below, above, or both. The grammar chooses among them.
inline constexpr auto kRibbonVariants = nameList("foot", "head", "single");

/// The blank bay's variant on a lot line: wholly flat.
inline constexpr std::string_view kPartyWall = "party-wall";

/// What a module is to the grammar and the checks.
enum class ModuleKind : std::uint8_t {
  Wall,
  Window,
  Entrance,
  ServiceDoor,
  Plinth,
  Column,
  Pier,
  Course,  ///< goes all round its level
  Strip,   ///< may stop anywhere
  Joint,   ///< turns the course that its variant names round a corner
  Pediment,
  Ornament,
  Roof,
  Lantern,
  Summit,
  Equipment,
};
constexpr auto namesOf(ModuleKind /*tag*/) {
  return nameList("wall", "window", "entrance", "service-door", "plinth", "column", "pier", "course", "strip", "joint",
                  "pediment", "ornament", "roof", "lantern", "summit", "equipment");
}

constexpr bool isDoor(ModuleKind kind) { return kind == ModuleKind::Entrance || kind == ModuleKind::ServiceDoor; }
constexpr bool isOpening(ModuleKind kind) { return kind == ModuleKind::Window || isDoor(kind); }

constexpr bool closesWall(ModuleKind kind) {
  return kind == ModuleKind::Wall || kind == ModuleKind::Plinth || isOpening(kind);
}

struct ModuleSize {
  Metres width;
  Metres height;
  Metres depth;
};

/// A long or tall placement is built from short repeats, which all placements of the module then share.
enum class Repeat : std::uint8_t { None, Along, Up };

/// How far a module may leave its box, besides what turning a corner takes.
struct Overhang {
  float beside = 0;
  float above = 0;
  float behind = 0;
};

/// What a module needs behind it, since it has no back of its own there.
enum class Mount : std::uint8_t { Own, Wall, Corner };

/// Builders are tested from half their usual size to twice it, on each axis apart.
inline constexpr double kSmallestModuleShare = 0.5;
inline constexpr double kLargestModuleShare = 2;

struct Module {
  std::string_view id;
  ModuleKind kind;
  void (*build)(MeshWriter&, const ModuleRequest&);
  ModuleSize usual;  ///< what a rule gets unless it says otherwise, and the length of a repeat
  Mount mount = Mount::Own;
  Overhang overhang;
  Repeat repeat = Repeat::None;
  std::span<const std::string_view> variants;  ///< besides the plain form, which has no name
};

struct LocalBounds {
  glm::vec3 low;
  glm::vec3 high;
};

/// The space that the module's geometry stays within.
LocalBounds reachOf(const Module& module, const ModuleRequest& request);

/// The side of the flat top of a pyramid roof whose eaves are `span` apart.
template <class Length>
constexpr Length pyramidPlatform(Length span) {
  return span / 5;
}

}  // namespace ashlar

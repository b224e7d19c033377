#include "core/kit/families.h"
#include "core/kit/openings.h"

namespace ashlar {
namespace {

/// The next wall may begin with a door and no plinth, so mitred ends are closed too.
Path closedWallPath(const ModuleRequest& request) {
  Path path = wallPath(request);
  path.capsStart = request.left != Corner::Flush;
  path.capsEnd = request.right != Corner::Flush;
  return path;
}

void plinth(MeshWriter& out, const ModuleRequest& request) {
  Profile profile(out.lod(), {0, 0});
  profile.out(1);  // an underside, since a rule may put it above the ground
  if (out.shows(Lod::Full))
    profile.up(0.2F).to(0.8F, 0.24F).shade(0.2F).up(0.7F).shade(0.3F).torus(0.12F, 0.84F).cavetto(0.3F, 0.98F);
  sweep(out, kGranite, profile.to(0, 1).scale(request.depth, request.height), closedWallPath(request));
  out.anchor("top", {0, request.height, 0});
}

/// A rock-faced block: a low, off-centre hip on a chamfered margin.
void rockFace(MeshWriter& out, glm::vec2 low, glm::vec2 high, float back, float front, Hash draw) {
  const glm::vec2 size = high - low;
  const float chamfer = std::min(0.07F, std::min(size.x, size.y) / 4);
  const auto shade = static_cast<std::uint8_t>(215 + (40 * draw.unit()));
  const Surface stone = kGranite.tinted({shade, shade, shade});
  const float margin = glm::mix(back, front, 0.65F);
  Profile bevel(out.lod(), {0, back});
  sweep(out, stone, bevel.shade(0.7F).to(-chamfer, margin), rectanglePath(Plane::Wall, low, high));
  low += chamfer;
  high -= chamfer;
  const glm::vec3 crest(glm::mix(low, high, 0.3F + (0.4F * glm::vec2(draw.with(1).unit(), draw.with(2).unit()))),
                        front);
  const std::array<glm::vec2, 4> rim{low, {high.x, low.y}, high, {low.x, high.y}};
  for (std::size_t i = 0; i < rim.size(); ++i)
    out.triangle(stone, {rim[i], margin}, {rim[(i + 1) % rim.size()], margin}, crest);
}

/// Courses of rough blocks in running bond, under a weathered cap.
void rusticatedBase(MeshWriter& out, const ModuleRequest& request) {
  const float bed = 0.55F * request.depth;
  const float blocksTop = 0.9F * request.height;
  Profile core(out.lod(), {0, 0});
  core.out(bed).up(blocksTop).shade(0.4F).out(request.depth).up(0.95F * request.height).to(0, request.height);
  sweep(out, kGranite, core, closedWallPath(request));
  out.anchor("top", {0, request.height, 0});
  if (!out.shows(Lod::Full)) return;

  const auto end = [&](Corner corner) {
    if (corner == Corner::Inner) return request.halfWidth() - request.depth;
    return request.halfWidth() + (corner == Corner::Outer ? bed : 0);
  };
  const float left = -end(request.left);
  const float right = end(request.right);
  if (right - left < 0.1F) return;
  const Spacing courses(blocksTop, 0.62F);
  const Spacing blocks(right - left, 1.1F);
  for (int course = 0; course < courses.count; ++course) {
    const float y = static_cast<float>(course) * courses.step;
    const int stagger = course % 2;
    for (int block = 0; block < blocks.count + stagger; ++block) {
      const float x = left + ((static_cast<float>(block) - (0.5F * static_cast<float>(stagger))) * blocks.step);
      rockFace(out, {std::max(x, left), y}, {std::min(x + blocks.step, right), y + courses.step}, bed, request.depth,
               Hash().with(course).with(block));
    }
  }
}

constexpr auto kModules = std::to_array<Module>({
    {"granite-plinth", ModuleKind::Plinth, plinth, {kBay, 0.74, 0.2}},
    {"rusticated-base-block", ModuleKind::Plinth, rusticatedBase, {kBay, 2.1, 0.3}},
});

}  // namespace

std::span<const Module> baseModules() { return kModules; }

}  // namespace ashlar

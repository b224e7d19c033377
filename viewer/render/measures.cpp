#include "viewer/render/measures.h"

#include <fmt/core.h>

#include <set>

namespace ashlar {
namespace {

using glm::vec2;

// In units of the view's pixel scale.
constexpr float kRow = 18;
constexpr float kMargin = 10;
constexpr float kTick = 14;
constexpr float kLongestBar = 120;

/// Returns the room that it takes.
ScreenBox drawTag(Canvas& canvas, vec2 left, const std::string& text, float unit) {
  const ScreenBox box{left - vec2(0, kRow * unit / 2),
                      left + vec2(canvas.widthOf(text, Weight::Regular) + (kMargin * unit), kRow * unit / 2)};
  canvas.roundedBox(box, 4 * unit, kPaper);
  canvas.text(left + vec2(kMargin * unit / 2, 0), text, Weight::Regular, palette::kInk);
  return box;
}

void drawHeightMarks(Canvas& canvas, const Scene& scene, const View& view, std::vector<ScreenBox>& taken) {
  const Rect lot = massBounds(scene.plan).plan;
  const glm::vec3 right = view.camera.right();
  const glm::vec3 toward = right + (0.01F * view.camera.backward());
  const Point corner{toward.x > 0 ? lot.x.end : lot.x.start, toward.z > 0 ? lot.z.end : lot.z.start};
  std::set<Metres, std::greater<>> heights{0};
  for (const Tier& tier : scene.plan.tiers) {
    if (tier.role != TierRole::Bridge) heights.insert(tier.y.end);
  }
  const float unit = view.pixelScale;
  for (const Metres height : heights) {
    const std::optional<vec2> pixel = pixelOf(worldPoint(corner, height), Hidden::Show, scene, view);
    if (!pixel) continue;
    const std::string text = fmt::format("{:.2f} m", height);
    const float widest =
        static_cast<float>(view.size.x) - canvas.widthOf(text, Weight::Regular) - (1.5F * kMargin * unit);
    const vec2 left(std::min(pixel->x + (1.4F * kTick * unit), widest), pixel->y);
    const ScreenBox spot = ScreenBox::around(left + vec2(kTick * unit, 0), vec2(kRow * unit));
    if (pixel->x > left.x + (4 * kTick * unit) ||
        std::ranges::any_of(taken, [&](const ScreenBox& other) { return other.overlaps(spot); }))
      continue;
    canvas.roundedBox({left - (vec2(kTick, 0.6F) * unit), left + vec2(0, 0.6F * unit)}, 0, palette::kInk);
    taken.push_back(drawTag(canvas, left, text, unit));
  }
}

/// The longest of 1, 2 or 5 times a power of ten that fits.
double roundLength(double most) {
  const double power = std::pow(10, std::floor(std::log10(most)));
  if (most >= 5 * power) return 5 * power;
  return most >= 2 * power ? 2 * power : power;
}

}  // namespace

std::vector<ScreenBox> drawMeasures(Canvas& canvas, const Scene& scene, const View& view) {
  const float unit = view.pixelScale;
  const vec2 foot = vec2(0, view.size.y) + (vec2(kMargin, -kMargin - (kRow / 2)) * unit);
  std::vector taken{drawTag(canvas, foot, scene.title, unit)};

  const double pixelsPerMetre = view.size.y / (2.0 * view.camera.halfHeight());
  const double length = roundLength(kLongestBar * unit / pixelsPerMetre);
  const vec2 start = foot - vec2(0, 1.3F * kRow * unit);
  const auto bar = static_cast<float>(length * pixelsPerMetre);
  canvas.roundedBox({start - vec2(0, 3 * unit), start + vec2(bar, 3 * unit)}, 0, palette::kInk);
  canvas.roundedBox({start + vec2(bar / 2, -2 * unit), start + vec2(bar - unit, 2 * unit)}, 0, kPaper);
  const std::string text = fmt::format("{:g} m{}", length, view.camera.orthographic ? "" : " at centre");
  taken.push_back(drawTag(canvas, start + vec2(bar + (4 * unit), 0), text, unit));
  taken.back().low.x = start.x;

  // An exploded plan's heights are not the building's.
  if (scene.focus.explosion == 0 && std::abs(view.camera.pitch) < 70) drawHeightMarks(canvas, scene, view, taken);
  return taken;
}

}  // namespace ashlar

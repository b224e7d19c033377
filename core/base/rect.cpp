#include "core/base/rect.h"

#include <utility>

namespace ashlar {

Metres distance(const Rect& a, const Rect& b) {
  const Rect shared = intersect(a, b);
  const Metres dx = std::max(0.0, -shared.x.length());
  const Metres dz = std::max(0.0, -shared.z.length());
  return std::sqrt((dx * dx) + (dz * dz));
}

Rect hull(std::span<const Rect> rects) {
  Rect bounds = rects.front();
  for (const Rect& rect : rects) bounds = hull(bounds, rect);
  return bounds;
}

std::vector<Rect> subtract(const Rect& whole, std::span<const Rect> cuts, Metres thinnest) {
  std::vector<Rect> left{whole};
  std::vector<Rect> next;
  for (const Rect& cut : cuts) {
    next.clear();
    for (const Rect& rect : left) {
      const Rect hole = intersect(rect, cut);
      if (hole.thickness() <= 0) {
        next.push_back(rect);
        continue;
      }
      for (const Rect& part : {Rect{rect.x, {hole.z.end, rect.z.end}}, Rect{rect.x, {rect.z.start, hole.z.start}},
                               Rect{{rect.x.start, hole.x.start}, hole.z}, Rect{{hole.x.end, rect.x.end}, hole.z}}) {
        if (part.thickness() >= thinnest) next.push_back(part);
      }
    }
    std::swap(left, next);
  }
  return left;
}

}  // namespace ashlar

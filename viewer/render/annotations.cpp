#include "viewer/render/annotations.h"

#include "viewer/render/measures.h"

namespace ashlar {
namespace {

using glm::vec2;

constexpr Colour kFaintInk{96, 102, 114};

// All in units of the view's pixel scale.
constexpr float kRow = 18;
constexpr float kPadding = 8;
constexpr float kMargin = 10;
constexpr float kSwatchRoom = 22;
constexpr float kFigureGap = 14;
constexpr float kMarkerRadius = 3.5F;
constexpr float kLabelDotRoom = 12;

class Annotator {
 public:
  Annotator(Canvas& canvas, const Scene& scene, const View& view)
      : canvas_(canvas), scene_(scene), view_(view), unit_(view.pixelScale) {}

  void drawMarkers() {
    for (const DebugMarker& marker : scene_.overlay.markers) {
      const std::optional<vec2> pixel = pixelOf(marker.at, Hidden::Omit, scene_, view_);
      if (!pixel) continue;
      shape(*pixel, marker.shape, kMarkerRadius + 1.2F, marker.shape == Shape::Disc ? kPaper : palette::kInk);
      shape(*pixel, marker.shape, kMarkerRadius, marker.colour);
    }
  }

  /// Down the left edge, and then down the right.
  std::vector<ScreenBox> drawLegends() {
    const std::vector<Legend>& legends = scene_.overlay.legends;
    float width = 0;
    for (const Legend& legend : legends) width = std::max(width, widthOf(legend));
    std::vector<ScreenBox> boxes;
    vec2 corner(kMargin * unit_);
    for (const Legend& legend : legends) {
      const float height = ((static_cast<float>(legend.entries.size() + 1) * kRow) + kPadding) * unit_;
      if (corner.y + height > static_cast<float>(view_.size.y) && corner.x == kMargin * unit_ && !boxes.empty()) {
        corner = {static_cast<float>(view_.size.x) - width - (kMargin * unit_), kMargin * unit_};
      }
      boxes.push_back({corner, corner + vec2(width, height)});
      drawLegend(legend, boxes.back());
      corner.y += height + (kMargin * unit_ / 2);
    }
    return boxes;
  }

  void drawLabels(std::vector<ScreenBox> taken) {
    const auto sizeOf = [&](const DebugLabel& label) {
      return vec2(canvas_.widthOf(label.text, Weight::Regular), 0) + (vec2(kLabelDotRoom + kPadding + 2, kRow) * unit_);
    };
    for (const auto& [label, box] : placeLabels(scene_, view_, std::move(taken), sizeOf)) {
      const vec2 left(box.low.x, (box.low.y + box.high.y) / 2);
      canvas_.roundedBox(box, 4 * unit_, kPaper);
      shape(left + vec2(kPadding * unit_, 0), Shape::Disc, 3, label->colour);
      canvas_.text(left + vec2((kLabelDotRoom + 3) * unit_, 0), label->text, Weight::Regular, palette::kInk);
    }
  }

  void drawCaption() {
    const float width = canvas_.widthOf(scene_.caption, Weight::Regular);
    const vec2 at((static_cast<float>(view_.size.x) - width) / 2,
                  static_cast<float>(view_.size.y) - (0.7F * kRow * unit_));
    if (width > 0)
      canvas_.roundedBox(ScreenBox::around(at + vec2(width / 2, 0), vec2(width + (kPadding * unit_), kRow * unit_)),
                         4 * unit_, kPaper);
    canvas_.text(at, scene_.caption, Weight::Regular, palette::kInk);
  }

 private:
  void shape(vec2 centre, Shape form, float radius, Colour colour) {
    radius *= unit_;
    const auto bar = [&](float from, float to) {
      canvas_.roundedBox({centre + (vec2(from, -0.3F) * radius), centre + (vec2(to, 0.3F) * radius)}, unit_, colour);
    };
    if (form == Shape::Diamond) canvas_.diamond(centre, 1.35F * radius, colour);
    if (form == Shape::Disc || form == Shape::Square) {
      canvas_.roundedBox(ScreenBox::around(centre, vec2(2 * radius)), form == Shape::Disc ? radius : unit_, colour);
    }
    if (form == Shape::Line) bar(-1.4F, 1.4F);
    if (form != Shape::DashedLine) return;
    bar(-1.4F, -0.3F);
    bar(0.3F, 1.4F);
  }

  [[nodiscard]] float widthOf(const Legend& legend) const {
    float width = canvas_.widthOf(legend.title, Weight::Bold);
    for (const Legend::Entry& entry : legend.entries) {
      width = std::max(
          width, canvas_.widthOf(entry.text + entry.figure, Weight::Regular) + ((kSwatchRoom + kFigureGap) * unit_));
    }
    return std::ceil(width + (2 * kPadding * unit_));
  }

  void drawLegend(const Legend& legend, const ScreenBox& box) {
    canvas_.roundedBox(box, 6 * unit_, kPaper);
    vec2 at = box.low + (vec2(kPadding, (kPadding + kRow) / 2) * unit_);
    canvas_.text(at, legend.title, Weight::Bold, palette::kInk);
    for (const Legend::Entry& entry : legend.entries) {
      at.y += kRow * unit_;
      shape(at + vec2(7 * unit_, 0), entry.shape, 5, entry.colour);
      canvas_.text(at + vec2(kSwatchRoom * unit_, 0), entry.text, Weight::Regular, palette::kInk);
      const float figureStart = box.high.x - (kPadding * unit_) - canvas_.widthOf(entry.figure, Weight::Regular);
      canvas_.text({figureStart, at.y}, entry.figure, Weight::Regular, kFaintInk);
    }
  }

  Canvas& canvas_;
  const Scene& scene_;
  const View& view_;
  float unit_;
};

}  // namespace

void drawAnnotations(Canvas& canvas, const Scene& scene, const View& view) {
  const DrawList& list = scene.overlay;
  if (view.bare || (list.legends.empty() && list.labels.empty() && list.markers.empty() && scene.caption.empty()))
    return;
  canvas.begin(view.pixelScale);
  Annotator annotator(canvas, scene, view);
  annotator.drawMarkers();
  std::vector<ScreenBox> taken = scene.title.empty() ? std::vector<ScreenBox>{} : drawMeasures(canvas, scene, view);
  std::ranges::copy(annotator.drawLegends(), std::back_inserter(taken));
  annotator.drawLabels(std::move(taken));
  annotator.drawCaption();
}

}  // namespace ashlar

#include "viewer/panels/drawing_view.h"

#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

using glm::dvec2;

constexpr float kRoomForDimensions = 34;
constexpr float kDimensionGap = 12;

dvec2 toVec(ImVec2 point) { return {point.x, point.y}; }
ImVec2 toIm(dvec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

struct Pen {
  ImDrawList& list;
  dvec2 origin;  ///< of the drawing, on the screen
  double scale;

  [[nodiscard]] dvec2 at(double x, double y) const { return origin + (dvec2(x, y) * scale); }

  void outline(const Drawing::Area& area, Colour colour, float width) const {
    const dvec2 low = glm::round(at(area.x.start, area.y.start));
    const dvec2 high = glm::round(at(area.x.end, area.y.end));
    if (low.x == high.x || low.y == high.y) {
      list.AddLine(toIm(low), toIm(high), packed(colour), width + scaled(1.5F));
    } else {
      list.AddRect(toIm(low), toIm(high + 1.0), packed(colour), 0, ImDrawFlags_None, width);
    }
  }

  void text(dvec2 centre, const std::string& words, dvec2 room) const {
    const dvec2 size = toVec(ImGui::CalcTextSize(words.c_str()));
    if (size.x <= room.x && size.y <= room.y)
      list.AddText(toIm(glm::round(centre - (size / 2.0))), packed(palette::kInk), words.c_str());
  }

  void area(const Drawing::Area& area) const {
    const dvec2 low = at(area.x.start, area.y.start);
    const dvec2 high = at(area.x.end, area.y.end);
    if (!ImGui::IsRectVisible(toIm(low - 2.0), toIm(high + 2.0))) return;
    list.AddRectFilled(toIm(low), toIm(high), packed(area.fill));
    outline(area, area.border, 1);
    if (!area.text.empty()) text((low + high) / 2.0, area.text, high - low);
  }

  void dimension(const Drawing::Dimension& measure) const {
    const dvec2 along = glm::normalize(measure.to - measure.from);
    const dvec2 aside(along.y, -along.x);
    const double gap = scaled(kDimensionGap);
    const dvec2 from = at(measure.from.x, measure.from.y) + (aside * gap / 2.0);
    const dvec2 to = at(measure.to.x, measure.to.y) + (aside * gap / 2.0);
    const ImU32 colour = packed(palette::kInk.faded(0.5F));
    list.AddLine(toIm(from), toIm(to), colour);
    for (const dvec2 end : {from, to})
      list.AddLine(toIm(end - (aside * gap / 4.0)), toIm(end + (aside * gap / 4.0)), colour);
    const dvec2 size = toVec(ImGui::CalcTextSize(measure.text.c_str()));
    if (std::abs(glm::dot(along, size)) < glm::distance(from, to))
      text(((from + to) / 2.0) + (aside * ((size / 2.0) + 2.0)), measure.text, size);
  }
};

}  // namespace

void DrawingView::fit(const Drawing& drawing, dvec2 size) {
  const auto [x, y] = drawing.bounds();
  const dvec2 room = glm::max(size - (dvec2(4, 1.6) * double{scaled(kRoomForDimensions)}), 1.0);
  centre_ = {x.centre(), y.centre()};
  pixelsPerMetre_ = std::min(room.x / x.length(), room.y / y.length());
}

void DrawingView::steer(dvec2 middle) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive() && widgets::isDragging()) {
    centre_ -= toVec(io.MouseDelta) / pixelsPerMetre_;
    isFitted_ = false;
  }
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    const dvec2 pointer = toVec(io.MousePos) - middle;
    centre_ += pointer / pixelsPerMetre_;
    pixelsPerMetre_ = std::clamp(pixelsPerMetre_ * std::pow(1.2, io.MouseWheel), 0.05, 2000.0);
    centre_ -= pointer / pixelsPerMetre_;
    isFitted_ = false;
  }
}

void DrawingView::draw(Session& session, const Drawing& drawing, const char* name) {
  const dvec2 size = glm::max(toVec(ImGui::GetContentRegionAvail()), 1.0);
  const bool isClicked = widgets::canvas(name, toIm(size));
  widgets::name(session, name);
  const dvec2 corner = toVec(ImGui::GetItemRectMin());
  const dvec2 middle = corner + (size / 2.0);
  if (isFitted_) fit(drawing, size);
  steer(middle);

  const Pen pen{*ImGui::GetWindowDrawList(), middle - (centre_ * pixelsPerMetre_), pixelsPerMetre_};
  const dvec2 pointer = (toVec(ImGui::GetMousePos()) - pen.origin) / pixelsPerMetre_;
  const std::optional<Subject> under =
      ImGui::IsItemHovered() ? drawing.subjectAt(pointer, scaled(4) / pixelsPerMetre_) : std::nullopt;
  if (under) {
    session.hovered = under;
    widgets::tooltip(idOf(session.workspace.plan(), *under), session.summaryOf(*under));
  }

  ImGui::PushClipRect(toIm(corner), toIm(corner + size), true);
  pen.list.AddRectFilled(toIm(corner), toIm(corner + size), packed(theme::kPaper));
  for (const Drawing::Area& area : drawing.areas) pen.area(area);
  for (const Drawing::Dimension& dimension : drawing.dimensions) pen.dimension(dimension);
  for (const Drawing::Area& area : drawing.areas) {
    if (!area.subject) continue;
    if (area.subject == under) pen.outline(area, palette::kInk, scaled(2));
    if (area.subject != session.workspace.focus().selected) continue;
    pen.outline(area, palette::kInk, scaled(5));
    pen.outline(area, palette::kYellow, scaled(2));
  }
  ImGui::PopClipRect();
  if (isClicked) session.select(under);
}

}  // namespace ashlar

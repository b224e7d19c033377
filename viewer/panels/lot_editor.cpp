#include "viewer/panels/lot_editor.h"

#include "core/plan/topology.h"
#include "core/settings/lot.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr Metres kRoomToDraw = 3 * kBay;

Metres onGrid(Metres at, Metres origin) { return snap(origin + (kBay * std::round((at - origin) / kBay))); }

/// From the ground plan to the screen, with the front at the bottom.
struct Sheet {
  ImVec2 middle;
  Point centre;
  double scale;

  [[nodiscard]] ImVec2 at(Metres x, Metres z) const {
    return {std::round(middle.x + static_cast<float>((x - centre.x) * scale)),
            std::round(middle.y + static_cast<float>((z - centre.z) * scale))};
  }
  [[nodiscard]] Point under(ImVec2 pixel) const {
    return {centre.x + ((pixel.x - middle.x) / scale), centre.z + ((pixel.y - middle.y) / scale)};
  }
  void line(const Rect& flat, Colour colour, float width) const {
    ImGui::GetWindowDrawList()->AddLine(at(flat.x.start, flat.z.start), at(flat.x.end, flat.z.end), packed(colour),
                                        width);
  }
  void label(Point point, const std::string& words) const {
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    const ImVec2 spot = at(point.x, point.z);
    ImGui::GetWindowDrawList()->AddText({spot.x - std::round(size.x / 2), spot.y - std::round(size.y / 2)},
                                        packed(palette::kInk), words.c_str());
  }
};

void drawGrid(const Sheet& sheet, Point origin) {
  const Point low = sheet.under(ImGui::GetItemRectMin());
  const Point high = sheet.under(ImGui::GetItemRectMax());
  const Rect all{{low.x, high.x}, {low.z, high.z}};
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(theme::kPaper));
  for (const Side side : {Side::Front, Side::Right}) {
    const Metres first = onGrid(all.across(side).start, runsAlongX(side) ? origin.z : origin.x);
    for (int i = 0; i * kBay < all.across(side).length() + kBay; ++i)
      sheet.line(Rect::on(side, all.along(side), Interval::around(first + (i * kBay), 0)), palette::kGrey.faded(0.5F),
                 1);
  }
}

void drawPieces(const Sheet& sheet, std::span<const Rect> pieces, bool isLegal, std::span<const Side> partyWalls) {
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  int number = 0;
  for (const Rect& piece : pieces) {
    const ImVec2 low = sheet.at(piece.x.start, piece.z.start);
    const ImVec2 high = sheet.at(piece.x.end, piece.z.end);
    pen.AddRectFilled(low, high, packed((isLegal ? palette::kSky : palette::kVermilion).faded(0.5F)));
    pen.AddRect(low, high, packed(palette::kInk), 0, ImDrawFlags_None, scaled(1.5F));
    sheet.label(piece.centre(), std::to_string(++number));
  }
  if (pieces.empty()) return;
  const Rect lot = hull(pieces);
  for (const Side side : partyWalls)
    sheet.line(Rect::on(side, lot.along(side).grown(kBay), Interval::around(lot.plane(side), 0)), palette::kVermilion,
               scaled(4));
  sheet.label({lot.x.centre(), lot.z.end + (scaled(12) / sheet.scale)},
              fmt::format("street  ·  {:.1f} x {:.1f} m", lot.x.length(), lot.z.length()));
}

}  // namespace

void LotEditor::copyFrom(const Workspace& workspace) {
  const Tiers& tiers = workspace.plan().tiers;
  const std::vector<Rect> podium = rectsOf(tiers, levelsOf(tiers).front());
  const bool isUnchanged = std::exchange(copied_, podium) == podium;
  const bool isOwnDoing = drag_ && podium == draft_;
  if (isUnchanged || isOwnDoing) return;
  draft_ = podium;
  drag_.reset();
  error_.clear();
  gridOrigin_ = {podium.front().x.start, podium.front().z.end};
  // A named style's pieces are shares of the lot, and so off the grid; a drawn lot stays as it was typed.
  if (!workspace.settings().footprint.empty()) return;
  const auto snapped = [](Interval span, Metres origin) {
    return Interval{onGrid(span.start, origin), onGrid(span.end, origin)};
  };
  for (Rect& piece : draft_) piece = {snapped(piece.x, gridOrigin_.x), snapped(piece.z, gridOrigin_.z)};
}

void LotEditor::apply(Session& session) {
  Settings settings = session.workspace.settings();
  settings.footprint = draft_;
  try {
    if (draft_.empty()) throw InputError("drag to draw a rectangle");
    requireLegalFootprint(draft_);
    if (settings.footprint != session.workspace.settings().footprint) session.edit(std::move(settings));
    error_.clear();
  } catch (const InputError& error) {
    error_ = fmt::format("Not built yet: {}.", error.what());
  }
}

LotEditor::Drag LotEditor::dragAt(Point pointer, Metres reach) const {
  for (std::size_t i = draft_.size(); i-- > 0;) {
    if (!draft_[i].holds(pointer)) continue;
    Drag drag{i, draft_[i], pointer, {}, false};
    for (const Side side : kAll<Side>)
      drag.moves[side] = near(Rect::around(pointer, 0, 0).plane(side), draft_[i].plane(side), reach);
    if (std::ranges::count(drag.moves, true) == 0) drag.moves.fill(true);
    return drag;
  }
  return {draft_.size(), {}, pointer, {}, true};
}

void LotEditor::follow(const Drag& drag, Point pointer) {
  Rect rect = drag.from;
  if (drag.isNew) {
    // Every square of the grid that the drag has touched.
    const auto cells = [](Metres a, Metres b, Metres origin) {
      return Interval{onGrid(std::min(a, b) - (kBay / 2), origin), onGrid(std::max(a, b) + (kBay / 2), origin)};
    };
    rect = {cells(drag.start.x, pointer.x, gridOrigin_.x), cells(drag.start.z, pointer.z, gridOrigin_.z)};
    // Drawing into the building adds a wing against it.
    const std::vector<Rect> open = subtract(rect, std::span(draft_).first(drag.piece));
    if (open.empty()) return;
    rect = std::ranges::max(open, {}, &Rect::area);
  }
  const Rect by = Rect::around({onGrid(pointer.x - drag.start.x, 0), onGrid(pointer.z - drag.start.z, 0)}, 0, 0);
  for (const Side side : kAll<Side>) {
    if (drag.moves[side]) rect.setPlane(side, snap(drag.from.plane(side) + by.plane(side)));
  }
  if (rect.thickness() < kSlack) return;
  draft_.resize(std::max(draft_.size(), drag.piece + 1));
  draft_[drag.piece] = rect;
}

void LotEditor::steer(Session& session, Point pointer, Metres reach) {
  const std::vector<Rect> before = draft_;
  const Drag here = dragAt(pointer, reach);
  if (ImGui::IsItemHovered() && !here.isNew) {
    const bool across = here.moves[Side::Left] || here.moves[Side::Right];
    const bool along = here.moves[Side::Front] || here.moves[Side::Back];
    const ImGuiMouseCursor oneWay = across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS;
    ImGui::SetMouseCursor(across && along ? ImGuiMouseCursor_Hand : oneWay);
  }
  if (ImGui::IsItemClicked(ImGuiMouseButton_Left)) drag_ = here;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) drag_.reset();
  if (drag_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) follow(*drag_, pointer);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !here.isNew && !drag_)
    draft_.erase(draft_.begin() + static_cast<std::ptrdiff_t>(here.piece));
  if (draft_ != before) apply(session);
}

void LotEditor::drawControls(Session& session) {
  Settings settings = session.workspace.settings();
  widgets::faintText("Party walls");
  for (const Side side : {Side::Left, Side::Back, Side::Right}) {
    ImGui::SameLine();
    bool isParty = std::ranges::count(settings.partyWalls, side) > 0;
    if (ImGui::Checkbox(std::string(nameOf(side)).c_str(), &isParty))
      isParty ? settings.partyWalls.push_back(side) : void(std::erase(settings.partyWalls, side));
    widgets::name(session, fmt::format("party:{}", nameOf(side)));
  }
  if (!settings.footprint.empty()) {
    ImGui::SameLine();
    if (ImGui::Button("Reset lot")) settings.footprint.clear();
  }
  if (settings != session.workspace.settings()) session.tryEdit(std::move(settings));
  widgets::text(error_.empty()
                    ? "Drag open ground to draw, a piece to move it, or a side to resize. Right-click deletes."
                    : error_,
                error_.empty() ? theme::kFaint : theme::kFault);
  if (!error_.empty()) widgets::tooltip(error_, "");
}

void LotEditor::draw(Session& session) {
  if (!session.workspace.isEditable()) {
    widgets::text("A plan is shown as it stands.", theme::kCaution);
    return;
  }
  drawControls(session);
  copyFrom(session.workspace);
  const ImVec2 size(std::max(1.0F, ImGui::GetContentRegionAvail().x), std::max(1.0F, ImGui::GetContentRegionAvail().y));
  widgets::canvas("lot", size);
  widgets::name(session, "lot");
  const Rect lot = hull(draft_.empty() ? copied_ : draft_);
  if (!drag_) shown_ = lot.grown(std::max(kRoomToDraw, lot.z.length() / 7));
  const ImVec2 corner = ImGui::GetItemRectMin();
  const Sheet sheet{{corner.x + (size.x / 2), corner.y + (size.y / 2)},
                    shown_.centre(),
                    std::max(0.5, std::min(size.x / shown_.x.length(), size.y / shown_.z.length()))};
  if (ImGui::IsMousePosValid()) steer(session, sheet.under(ImGui::GetMousePos()), scaled(6) / sheet.scale);
  ImGui::PushClipRect(corner, ImGui::GetItemRectMax(), true);
  drawGrid(sheet, gridOrigin_);
  drawPieces(sheet, draft_, error_.empty(), session.workspace.settings().partyWalls);
  ImGui::PopClipRect();
}

}  // namespace ashlar

#pragma once

#include "core/inspect/diagnostics.h"
#include "viewer/panels/drawing_view.h"
#include "viewer/panels/lot_editor.h"

namespace ashlar {

/// The pane under the picture: a level's plan, an edge's elevation, or a table. Each follows the selection.
class Drawer {
 public:
  void draw(Session& session);

 private:
  enum class Page : std::uint8_t { Plan, Elevation, Tables, Lot };

  void followSelection(const Session& session);
  void drawPlan(Session& session);
  void drawElevation(Session& session);
  void drawTables(Session& session);
  void drawTableRow(Session& session, const DataTable::Row& row) const;
  /// Whether what is kept below must be made again.
  bool isStale(const Session& session);

  std::optional<Page> page_;
  std::optional<Subject> followed_;
  bool revealsRow_ = false;
  std::string tier_;  // by name and id, so that the choice survives an edit
  std::string edge_;
  std::size_t diagnostic_ = 0;

  std::optional<std::tuple<std::uint64_t, Lod, EnumArray<Layer, bool>>> madeFor_;
  Drawing drawing_;
  DrawingView view_;
  LotEditor lot_;
  DataTable table_;
  std::vector<float> widths_;
  std::vector<std::size_t> order_;
};

}  // namespace ashlar

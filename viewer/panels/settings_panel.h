#pragma once

#include "viewer/app/session.h"

namespace ashlar {

/// One control for each row of the settings table.
class SettingsPanel {
 public:
  void draw(Session& session);

 private:
  /// Each returns a new value if the user gave one.
  std::optional<SettingValue> drawControl(Session& session, const SettingRow& row, float width);
  std::optional<SettingValue> drawSlider(Session& session, const SettingRow& row, double value, float width);

  void drawHeader(Session& session);
  void drawRow(Session& session, const SettingRow& row);

  const SettingRow* dragged_ = nullptr;
  Range draggedRange_;  // held still during a drag
  std::string search_;
};

}  // namespace ashlar

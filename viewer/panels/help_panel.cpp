#include "viewer/app/shortcuts.h"
#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {

void drawHelpPanel(Session& session) {
  ImGui::BeginChild("help");
  if (widgets::section("Eight ways to go wrong")) {
    widgets::wrapped("Each opens a building that was damaged on purpose, at the finding that catches it.",
                     theme::kFaint);
    for (const Example& example : examples()) {
      if (widgets::row(example.symptom, false)) session.filing.openExample(example);
      widgets::name(session, "example:" + std::string(example.name));
    }
  }
  if (widgets::section("Mouse and keys")) {
    for (const auto& [keys, does] : shortcutHelp()) {
      widgets::text(keys);
      ImGui::SameLine(scaled(100));
      widgets::faintText(does);
    }
  }
  ImGui::EndChild();
}

}  // namespace ashlar

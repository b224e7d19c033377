#include "viewer/app/state_file.h"

#include <nlohmann/json.hpp>

#include <ostream>

#include "core/io/files.h"
#include "core/io/settings_json.h"
#include "viewer/scene/view_json.h"

namespace ashlar {

void writeStateFile(const std::filesystem::path& path, const Session& session, std::size_t framesDrawn,
                    std::chrono::steady_clock::time_point polled) {
  using Json = nlohmann::ordered_json;
  const Workspace& workspace = session.workspace;

  Json state{{"frames", framesDrawn},
             {"polled", polled.time_since_epoch().count()},
             {"settings", toJson(workspace.settings())},
             {"triangles", session.scene().mesh.triangleCount()},
             {"findings", workspace.plan().findings.size()},
             {"module", session.kit ? session.kit->specimen.module->id : ""},
             {"notice", session.notice.text},
             {"title", session.filing.title()},
             {"camera", toJson(session.view.camera)}};
  const std::optional<Subject> selected = workspace.focus().selected;
  state["geometryEdition"] = session.scene().geometryEdition;
  state["probed"] = session.probed.value_or(-1);
  state["selected"] = selected ? idOf(workspace.plan(), *selected) : "";
  state["hovered"] = session.hovered ? idOf(workspace.plan(), *session.hovered) : "";
  state["hiddenInstances"] = std::ranges::count(session.scene().presenceOf(session.scene().mesh), Presence::Gone);
  for (const ProvenanceLine& line : workspace.provenance()) state["provenance"][line.label] = line.value;
  for (const ViewLayer layer : kAll<ViewLayer>)
    state["layers"][std::string(nameOf(layer))] = workspace.layers().shown[layer];
  for (const SettingRow& row : settingRows()) state["hasEffect"][std::string(row.key)] = workspace.hasEffect(row);
  for (const auto& [name, box] : session.controls)
    state["controls"][name] = {box.low.x, box.low.y, box.high.x, box.high.y};
  writeFile(path, [&](std::ostream& output) { output << state.dump(1, ' ', false, Json::error_handler_t::replace); });
}

}  // namespace ashlar

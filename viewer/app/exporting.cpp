#include "viewer/app/exporting.h"

#include "core/io/diagnostics_json.h"
#include "core/io/files.h"

namespace ashlar {
namespace {

Notice saved(const std::filesystem::path& path) { return {"Saved " + std::filesystem::absolute(path).string()}; }

}  // namespace

void saveDiagnostics(Session& session) {
  session.attempt([&] {
    const std::filesystem::path path = unusedPath("ashlar-diagnostics", "json");
    writeText(path, diagnosticsText(session.workspace.plan(), session.workspace.scene().mesh));
    session.notice = saved(path);
  });
}

void saveScreenshot(Session& session) {
  session.attempt([&] {
    session.output.startPicture(unusedPath("ashlar", "png"), session.workspace.document(), session.scene(),
                                {session.view, session.kit ? LayerChoice{} : session.workspace.layers()},
                                session.textures);
  });
}

void askToExportPicture(Session& session) {
  const auto write = [&session](const std::filesystem::path& path) {
    View large = session.view;
    large.size = glm::clamp(session.pictureSize, kSmallestSide, kLargestSide);
    large.pixelScale = pixelScaleFor(large.size);
    large.transparent = session.isPictureTransparent;
    if (session.followsScene) large.camera.frame(session.scene().outline, large.aspect());
    session.output.startPicture(path, session.workspace.document(), session.scene(),
                                {large, session.kit ? LayerChoice{} : session.workspace.layers()}, session.textures);
  };
  session.filing.request = {"Export a picture", ".png", session.filing.sibling(".png"), write};
}

void askToExportModel(Session& session) {
  if (!session.workspace.isPlanSound()) {
    session.notice = {"An unsound building is not exported; mend its findings first", true};
    return;
  }
  session.modelOptions.textures = session.textures;
  session.filing.request = {
      "Export a model", ".glb", session.filing.sibling(".glb"), [&session](const std::filesystem::path& path) {
        session.output.startModel(path, session.workspace.document(), session.workspace.plan(), session.modelOptions);
      }};
}

bool advanceOutput(Session& session) {
  if (!session.output.isBusy()) return false;
  session.attempt([&] {
    if (const auto path = session.output.advance()) session.notice = saved(*path);
  });
  return true;
}

}  // namespace ashlar

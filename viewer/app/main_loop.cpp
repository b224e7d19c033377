#include <imgui.h>

#include "viewer/app/application.h"
#include "viewer/app/shortcuts.h"
#include "viewer/app/state_file.h"
#include "viewer/cli/commands.h"
#include "viewer/cli/picture_options.h"
#include "viewer/panels/panels.h"

namespace ashlar {
namespace {

/// The UI toolkit takes a few frames to lay out what an event has changed.
constexpr int kFramesToSettle = 3;

/// Takes up where the last run left off, as far as that suits what has been opened.
void resume(Session& session, const Options& options) {
  if (const std::optional<View>& last = session.preferences.view) session.view = *last;
  for (const std::string& path : options.archetypeFiles) session.filing.watchArchetype(path);
  session.filing.adopt(options.file);
  session.followsScene = session.filing.file().empty() || session.preferences.viewed != session.filing.file();
  // The Kit tab would hide the building that was asked for.
  if (session.preferences.layout.tab == "Kit") session.preferences.layout.tab = "Settings";
  if (!session.workspace.isPlanSound()) session.preferences.layout.tab = "Findings";
  if (std::optional<Staging> staging = stagingIn(options.file, session.workspace.plan())) {
    staging->layers = layersFrom(options, staging->layers);
    session.restage(*staging);
  }
  session.cameras = loadCameras();
}

void runUntilQuit(Window& window, Session& session, const Options& options) {
  Application application(session);
  int framesDue = kFramesToSettle;
  std::chrono::steady_clock::time_point polled;
  for (std::size_t frames = 0; !session.filing.hasQuit(); ++frames) {
    const bool isAtRest = framesDue == 0 && (ImGui::IsAnyMouseDown() || !session.workspace.isCheckingMesh());
    if (isAtRest && !options.stateFile.empty()) writeStateFile(options.stateFile, session, frames, polled);
    polled = std::chrono::steady_clock::now();
    const Events events = framesDue == 0 ? window.waitForEvents() : window.pollEvents();
    framesDue = events.any ? kFramesToSettle : std::max(0, framesDue - 1);

    window.beginFrame();
    if (application.drawFrame(events)) framesDue = kFramesToSettle;
    window.setTitle(session.filing.title() + " - Ashlar");
    window.endFrame();
    application.refinePictures([&] { return window.hasEvents(); });
  }
}

}  // namespace

ExitStatus runViewer(const Options& options) {
  Document document = documentFrom(options);
  const LayerChoice layers = layersFrom(options);
  const Example* example = exampleFrom(options);
  Textures textures = texturesFrom(options);
  Preferences preferences;
  Notice trouble;
  try {
    preferences = loadPreferences();
  } catch (const InputError& error) {
    trouble = {error.what(), true};
  }
  Window window(options.size.empty() ? preferences.windowSize : sizeFrom(options), options.uiScale);
  Session session(std::move(document), example != nullptr ? example->damageMesh : nullptr, layers, std::move(textures),
                  [&] { window.wake(); });
  session.preferences = std::move(preferences);
  session.attempt([&] { resume(session, options); });
  if (trouble.isError) session.notice = trouble;
  if (example != nullptr) session.showExample(*example);

  runUntilQuit(window, session, options);

  session.browse(std::nullopt);
  session.preferences.windowSize = window.size();
  session.preferences.view = session.view;
  session.preferences.viewed = session.followsScene ? "" : session.filing.file().string();
  savePreferences(session.preferences);
  return ExitStatus::Sound;
}

}  // namespace ashlar

#include "core/inspect/explode.h"
#include "core/io/files.h"
#include "core/io/settings_json.h"
#include "core/kit/kit.h"
#include "core/settings/values.h"
#include "viewer/app/saved_cameras.h"
#include "viewer/cli/commands.h"
#include "viewer/cli/picture_options.h"
#include "viewer/cli/report.h"
#include "viewer/render/exposure.h"
#include "viewer/render/headless.h"
#include "viewer/render/renderer.h"
#include "viewer/scene/framing.h"
#include "viewer/scene/staging.h"

namespace ashlar {
namespace {

Section sectionFrom(std::string_view text) {
  const std::size_t equals = std::min(text.find('='), text.size() - 1);
  const SettingValue at = valueFromText(text.substr(equals + 1));
  if (!std::holds_alternative<double>(at) || !std::isfinite(std::get<double>(at)) || text[equals] != '=') {
    throw InputError("--section: {} is not allowed; write SIDE=METRES, such as front=0", quote(text));
  }
  constexpr double kFarthest = 1e4;
  return {kAll<Cut>[requireName("--section", text.substr(0, equals), kNames<Cut>)],
          static_cast<float>(std::clamp(std::get<double>(at), -kFarthest, kFarthest))};
}

/// What `--select` names, or else the finding that an example is about.
std::optional<Subject> selectionFrom(const Options& options, const Plan& plan) {
  if (const Example* example = exampleFrom(options); example != nullptr && options.selected.empty()) {
    const auto found = std::ranges::find(plan.findings, example->rule, &Finding::rule);
    if (found != plan.findings.end())
      return Subject{Subject::Kind::Finding, static_cast<std::size_t>(found - plan.findings.begin())};
  }
  if (options.selected.empty()) return std::nullopt;
  if (const std::optional<Subject> subject = findSubject(plan, options.selected)) return subject;
  throw InputError("--select: {} is no id or finding number here; `ashlar diagnostics` lists them",
                   quote(options.selected));
}

void lookFrom(const std::string& name, const Scene& scene, View& view) {
  if (const auto named = findName(kNames<NamedView>, name)) {
    view.lookFrom(kAll<NamedView>[*named], scene.outline);
    return;
  }
  const SavedCameras saved = loadCameras();
  std::vector<std::string_view> names(kNames<NamedView>.begin(), kNames<NamedView>.end());
  std::ranges::copy(saved | std::views::keys, std::back_inserter(names));
  requireName("--view", name, names);
  view.camera = saved.at(name);
}

/// The view that a picture carries stands, except where an option asks for another or changes the building.
View viewFrom(const Options& options, const Scene& scene, const std::optional<Staging>& carried) {
  View view = carried ? carried->view : View{};
  if (!options.section.empty()) view.section = sectionFrom(options.section);
  view.transparent |= options.transparent;
  view.bare |= options.bare;
  view.grid &= !options.noGrid;
  view.figure &= !options.noFigure;
  Camera closest = view.camera;
  closest.frame(scene.outline, view.aspect());
  const bool showedAll = closest.distance < 1.05F * view.camera.distance;
  const float carriedAspect = view.aspect();
  const glm::ivec2 size = sizeFrom(options).value_or(view.size);
  if (std::exchange(view.size, size) != size || !carried) view.pixelScale = pixelScaleFor(size);
  const bool isSameBuilding = options.assignments.empty() && options.preset.empty() && options.archetypeFiles.empty();
  if (!options.view.empty() || !carried) {
    lookFrom(options.view.empty() ? "iso" : options.view, scene, view);
  } else if (!isSameBuilding || (showedAll && view.aspect() != carriedAspect)) {
    view.camera.frame(scene.outline, view.aspect());
  }
  if (scene.focus.selected && options.view.empty() && (!carried || !options.selected.empty()))
    lookAt(scene.plan, *scene.focus.selected, view);
  view.sunBearing = options.sun.value_or(view.sunBearing);
  view.hour = options.hour.value_or(view.hour);
  view.clouds = options.clouds.value_or(view.clouds);
  if (!options.orbit.empty()) {
    view.camera.orbit(glm::vec2(options.orbit[0] - view.camera.yaw, options.orbit[1] - view.camera.pitch));
    view.camera.frame(scene.outline, view.aspect());
  }
  if (!options.lookAt.empty()) {
    if (options.lookAt[3] <= 0) throw InputError("--look-at: the distance must be above 0");
    view.camera.target = {options.lookAt[0], options.lookAt[1], options.lookAt[2]};
    view.camera.distance = options.lookAt[3];
    if (options.orbit.empty() && options.view == nameOf(NamedView::Street))
      view.camera.pitch = view.camera.pitchFromStreet();
  }
  return view;
}

}  // namespace

ExitStatus runShot(const Options& options) {
  requireExtension(options.output, {".png"});
  const Document document = documentFrom(options);
  Plan plan = checkedPlanOf(document);
  const Example* example = exampleFrom(options);
  if (options.mesh || example != nullptr) modelFor(options, plan);
  const std::optional<Staging> carried = stagingIn(options.file, plan);
  LayerChoice layers = layersFrom(options, carried ? carried->layers : LayerChoice{});
  if (const std::optional<Subject> selected = selectionFrom(options, plan)) layers.focus.selected = selected;
  Scene scene;
  scene.showPlan(plan, layers, example != nullptr ? example->damageMesh : nullptr);
  const View view = viewFrom(options, scene, carried);

  const HeadlessContext context;
  Renderer renderer(texturesFrom(options));
  Exposure exposure(renderer, scene, view);
  while (exposure.step()) showProgress("drawing", exposure.progress());
  showProgress("drawing", 1);
  savePicture(options.output, std::move(exposure).finish(), documentText(document), {view, layers}, plan);
  return reportBriefly(options, document, plan);
}

}  // namespace ashlar

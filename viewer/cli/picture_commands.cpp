#include <charconv>

#include "core/inspect/explode.h"
#include "core/io/files.h"
#include "core/io/settings_json.h"
#include "core/kit/kit.h"
#include "core/settings/values.h"
#include "viewer/cli/commands.h"
#include "viewer/render/exposure.h"
#include "viewer/render/headless.h"
#include "viewer/render/renderer.h"
#include "viewer/scene/framing.h"

namespace ashlar {
namespace {

constexpr int kSmallestSide = 16;
constexpr int kLargestSide = 16'384;
constexpr float kSideAtScaleOne = 900;

Section sectionFrom(std::string_view text) {
  if (text.empty()) return {};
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

View viewFrom(const Options& options, const Scene& scene, const Plan& plan, const std::optional<Subject>& selected) {
  View view{.section = sectionFrom(options.section), .transparent = options.transparent};
  view.size = sizeFrom(options).value_or(view.size);
  view.pixelScale = std::max(1.0F, static_cast<float>(std::min(view.size.x, view.size.y)) / kSideAtScaleOne);
  view.lookFrom(kAll<NamedView>[requireName("--view", options.view.empty() ? "iso" : options.view, kNames<NamedView>)],
                scene.outline);
  if (selected && options.view.empty()) lookAt(plan, *selected, view);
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

void paste(const Image& tile, glm::ivec2 corner, Image& sheet) {
  const auto at = [](const Image& image, int x, int y) {
    return ((std::ptrdiff_t{y} * image.width) + x) * Image::kChannels;
  };
  for (int y = 0; y < tile.height; ++y) {
    std::copy_n(tile.pixels.begin() + at(tile, 0, y), tile.width * Image::kChannels,
                sheet.pixels.begin() + at(sheet, corner.x, corner.y + y));
  }
}

}  // namespace

std::optional<glm::ivec2> sizeFrom(const Options& options) {
  const std::string_view text = options.size;
  if (text.empty()) return std::nullopt;
  const auto side = [&](std::string_view digits) {
    int value = 0;
    const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value);
    if (error == std::errc{} && stop == std::to_address(digits.end()) && value >= kSmallestSide &&
        value <= kLargestSide)
      return value;
    throw InputError("--size: {} is not allowed; write WIDTHxHEIGHT, each from {} to {}", quote(text), kSmallestSide,
                     kLargestSide);
  };
  const std::size_t by = std::min(text.find_first_of("xX"), text.size() - 1);
  return glm::ivec2{side(text.substr(0, by)), side(text.substr(by + 1))};
}

LayerChoice layersFrom(const Options& options) {
  LayerChoice choice;
  if (!options.layers.empty()) choice.shown = {};
  for (const std::string& name : options.layers) withPlace("--layers", [&] { choice.show(name); });
  choice.lod = static_cast<Lod>(options.lod);
  std::vector<std::string_view> hideable(kNames<Layer>.begin(), kNames<Layer>.end());
  hideable.insert(hideable.end(), kNames<MaterialSlot>.begin(), kNames<MaterialSlot>.end());
  for (const std::string& name : options.hidden) {
    requireName("--hide", name, hideable);
    for (const Layer layer : kAll<Layer>) choice.hiddenOwners[layer] |= nameOf(layer) == name;
    for (const MaterialSlot slot : kAll<MaterialSlot>) choice.hiddenSlots[slot] |= nameOf(slot) == name;
  }
  return choice;
}

ExitStatus runShot(const Options& options) {
  requireExtension(options.output, ".png");
  const Document document = documentFrom(options);
  Plan plan = checkedPlanOf(document);
  const Example* example = exampleFrom(options);
  if (options.mesh || example != nullptr) modelFor(options, plan);
  LayerChoice layers = layersFrom(options);
  layers.focus = {.selected = selectionFrom(options, plan), .explosion = options.explosion};
  Scene scene;
  scene.showPlan(plan, layers, example != nullptr ? example->damageMesh : nullptr);
  const View view = viewFrom(options, scene, scene.plan, layers.focus.selected);
  const HeadlessContext context;
  Renderer renderer(texturesFrom(options));
  const Image image = finishedImage(renderer, scene, view);
  writeFile(options.output, [&](std::ostream& output) { writePng(output, image, documentText(document)); });
  return reportBriefly(options, document, plan);
}

ExitStatus runKit(const Options& options) {
  if (options.output.empty()) {
    for (const Module& module : kit()) printOut(fmt::format("{:<26}{}\n", module.id, nameOf(module.kind)));
    return ExitStatus::Sound;
  }
  requireExtension(options.output, ".png");
  constexpr int kColumns = 10;
  const int rows = (static_cast<int>(kit().size()) + kColumns - 1) / kColumns;
  const glm::ivec2 size = sizeFrom(options).value_or(glm::ivec2(2200, 1760));
  Image sheet = Image::filled(size.x, size.y, 255);
  const HeadlessContext context;
  Renderer renderer;
  Scene scene;
  View view{.size = size / glm::ivec2(kColumns, rows), .sunBearing = -40, .clouds = 0, .grid = false};
  for (const Module& module : kit()) {
    scene.showSpecimen(Specimen::of(module), false);
    scene.caption = module.id;
    lookAtSpecimen(module, scene.outline, view);
    view.camera.distance *= 1.12F;  // room for the caption
    view.camera.pan({0, 0.1F}, view.aspect());
    const auto number = static_cast<int>(kitPosition(module));
    paste(finishedImage(renderer, scene, view), view.size * glm::ivec2(number % kColumns, number / kColumns), sheet);
  }
  writeFile(options.output, [&](std::ostream& output) { writePng(output, sheet, ""); });
  return ExitStatus::Sound;
}

}  // namespace ashlar

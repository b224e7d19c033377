#include "core/fields/fields.h"
#include "core/mesh/tracer.h"
#include "tests/viewer/program.h"
#include "viewer/render/exposure.h"
#include "viewer/render/headless.h"
#include "viewer/render/texture_arrays.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

/// Of a channel, out of 255.
double meanDifference(const Image& a, const Image& b) {
  if (a.pixels.size() != b.pixels.size()) return 255;
  double sum = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) sum += std::abs(a.pixels[i] - b.pixels[i]);
  return sum / static_cast<double>(a.pixels.size());
}

Image shot(const Scratch& folder, std::string_view arguments) {
  const Outcome outcome = runProgram(folder, fmt::format("shot -o s.png {}", arguments));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  return readImage(folder / "s.png");
}

// Each of these carries its building and its view. `./run pictures` draws them again.
TEST(Pictures, TheMainViewsLookAsTheyDid) {
  constexpr double kTolerance = 1.2;
  const Scratch folder;
  int count = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(sourcePath("tests/data/views"))) {
    EXPECT_LT(meanDifference(shot(folder, fmt::format("'{}'", entry.path().string())), readImage(entry)), kTolerance)
        << entry;
    ++count;
  }
  EXPECT_GE(count, 6);
  const fs::path close = sourcePath("tests/data/views/portico.png");
  EXPECT_GT(meanDifference(shot(folder, fmt::format("'{}' --time 14", close.string())), readImage(close)), kTolerance);
}

TEST(Pictures, TheGpuAndTheCpuAgreeOnEveryField) {
  const HeadlessContext context;
  const Plan plan = planWith({"floors=7", "age=0.8"});
  Renderer renderer;
  Scene scene;
  scene.showPlan(plan, {});
  const View view{.camera = {{8, 16, 0}, 75, 20, 10, 28, true}, .size = {400, 400}, .figure = false};
  const Tracer tracer(scene.mesh);
  const LedgeMap ledges(plan, scene.mesh);
  std::vector<std::pair<glm::ivec2, glsl::Fields>> expected;
  for (int i = 0; i < 1200; ++i) {
    const glm::ivec2 pixel((i * 37) % 400, (i * 101 / 7) % 400);
    const Ray ray = view.camera.rayThrough(((glm::vec2(pixel) + 0.5F) / 200.0F - 1.0F) * glm::vec2(1, -1), 1);
    const std::optional<Hit> hit = tracer.first(ray, 300);
    if (!hit || hit->slot == glsl::kGlassSlot) continue;
    const Prototype& prototype = scene.mesh.prototypeOf(hit->instance);
    const Instance& instance = scene.mesh.instances[hit->instance];
    const MaterialSlot slot = kAll<MaterialSlot>[hit->slot];
    const Mesh& mesh = scene.mesh.meshOf(prototype, slot);
    const std::span corners = prototype.ranges[slot].indicesIn(mesh).subspan(std::size_t{3} * hit->triangle, 3);
    const Vertex& first = mesh.vertices[corners[0]];
    // Only faces over which the normal and the cavity do not vary.
    if (std::ranges::any_of(corners, [&](auto c) {
          return mesh.vertices[c].normal != first.normal || mesh.vertices[c].cavity != first.cavity;
        }))
      continue;
    const glm::vec3 position = ray.at(hit->distance);
    const glm::vec3 normal = Instance::turned(instance.turn(), first.normal);
    const float footprint = view.camera.halfHeight() / 200 / std::max(0.2F, std::abs(glm::dot(normal, ray.direction)));
    const glsl::Site site{position,
                          normal,
                          static_cast<int>(slot),
                          static_cast<float>(first.cavity) / 255,
                          ledges.at(ledges.originOf(plan, instance.source), instance.side, position),
                          footprint};
    expected.emplace_back(pixel, glsl::fieldsAt(site, finishOf(plan.settings)));
  }
  ASSERT_GT(expected.size(), 300U);
  for (const Field field : std::span(kAll<Field>).first(ordinal(Field::Occupancy))) {
    scene.showLayers({.field = field});
    renderer.refine(scene, view);
    std::size_t disagreements = 0;
    float largest = 0;
    for (const auto& [pixel, fields] : expected) {
      const float value = glsl::fieldValue(fields, static_cast<int>(field));
      largest = std::max(largest, value);
      if (std::abs(renderer.probe(scene, pixel).value_or(-1) - value) > 0.025F) ++disagreements;
    }
    // A ray and a pixel may fall on different sides of an edge.
    EXPECT_LE(disagreements, expected.size() / 50) << nameOf(field);
    EXPECT_GT(largest, 0.25F) << nameOf(field);
  }
}

TEST(Pictures, PickingFindsWhatARayMeets) {
  const HeadlessContext context;
  Renderer renderer;
  Scene scene;
  scene.showPlan(planWith({"floors=7"}), {});
  const Tracer tracer(scene.mesh);
  // The last has its eye inside the building, and sees what is behind it.
  for (const Camera& camera : {Camera{{0, 14, 0}, 70, 35, 20, 28, false}, Camera{{8, 16, 0}, 50, 0, 0, 28, true},
                               Camera{{0, 10, 0}, 5, 75, 20, 100, true}}) {
    renderer.draft(scene, {.camera = camera, .size = {200, 200}});
    int hits = 0;
    int disagreements = 0;
    for (int i = 0; i < 400; ++i) {
      const glm::ivec2 pixel((i * 37) % 200, i / 2);
      Ray ray = camera.rayThrough(((glm::vec2(pixel) + 0.5F) / 100.0F - 1.0F) * glm::vec2(1, -1), 1);
      if (camera.orthographic) ray.origin = ray.at(-100);
      const std::optional<Hit> hit = tracer.first(ray, 300);
      const std::optional<Pick> pick = renderer.pick(scene, pixel);
      hits += hit ? 1 : 0;
      const bool agrees = hit && pick ? pick->source.index == scene.mesh.instances[hit->instance].source.index &&
                                            ordinal(pick->slot) == hit->slot
                                      : !hit && !pick;
      disagreements += agrees ? 0 : 1;
    }
    EXPECT_GT(hits, 150);
    EXPECT_LE(disagreements, 2);  // a pixel's centre may lie on an edge
  }
}

TEST(Pictures, TilesJoinWithNoSeam) {
  const HeadlessContext context;
  Renderer renderer;
  Scene scene;
  for (const char* layer : {"edges", "materials"}) {
    LayerChoice layers;
    layers.show(layer);
    scene.showPlan(planWith({"floors=7"}), layers);
    View view{.size = {330, 300}, .samples = 3};
    view.lookFrom(NamedView::Iso, scene.outline);
    EXPECT_LT(meanDifference(Exposure(renderer, scene, view, 128).finish(), finishedImage(renderer, scene, view)), 0.1)
        << layer;
  }
  EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
}

TEST(Pictures, AnAbandonedSampleLeavesNoTrace) {
  const HeadlessContext context;
  Renderer renderer;
  Scene scene;
  scene.showPlan(planWith({"floors=7"}), {});
  View view{.size = {160, 160}, .samples = 2};
  view.lookFrom(NamedView::Iso, scene.outline);
  // Ever later, so that each pass is cut short in its turn.
  int abandoned = 0;
  while (abandoned == 0 || !renderer.isFinished()) {
    int patience = 40 * abandoned;
    if (!renderer.tryToRefine(scene, view, [&] { return patience-- == 0; })) ++abandoned;
  }
  EXPECT_GT(abandoned, 4);
  Renderer undisturbed;
  EXPECT_EQ(meanDifference(finishedImage(renderer, scene, view), finishedImage(undisturbed, scene, view)), 0);
}

TEST(Pictures, ATransparentEdgeHasTheBuildingsColour) {
  const Scratch folder;
  const Image image = shot(folder, "--layers silhouette --transparent --size 200x200");
  int edges = 0;
  for (std::size_t i = 0; i < image.pixels.size(); i += Image::kChannels) {
    if (image.pixels[i + 3] < 50 || image.pixels[i + 3] == 255) continue;
    ++edges;
    EXPECT_NEAR(image.pixels[i + 2], 0.15 * 255, 4);
  }
  EXPECT_GT(edges, 100);
}

TEST(Pictures, RoomsAreLitAtDuskAndDiagramsCanBeBare) {
  const Scratch folder;
  const std::string small = "--size 240x240 --set floors=8 --view front ";
  EXPECT_GT(meanDifference(shot(folder, small + "--time 18.5"), shot(folder, small + "--time 18.5 --set occupancy=0")),
            0.5);
  EXPECT_EQ(meanDifference(shot(folder, small), shot(folder, small + "--set occupancy=0")), 0);
  const auto cornerAlpha = [&](const char* more) {
    return shot(folder, small + "--transparent --layers topology " + more)
        .pixels[(((221 * 240) + 14) * Image::kChannels) + 3];
  };
  EXPECT_GT(cornerAlpha(""), 200);  // the caption
  EXPECT_EQ(cornerAlpha("--bare"), 0);
}

TEST(Textures, TheBuiltInOnesAreWhatTheCommandPaintsAndAUsersTakeTheirPlace) {
  const Scratch folder;
  ASSERT_EQ(runProgram(folder, "textures -o mine").status, 0);
  const Textures painted = loadTextures(folder / "mine");
  for (const TextureSet set : kAll<TextureSet>) {
    for (const TextureMap map : kAll<TextureMap>)
      EXPECT_LT(meanDifference(decode(painted[set][map]), decode(loadTextures()[set][map])), 0.5)
          << painted[set][map].name;
  }
  // Every cell is blue but the one in use, which must not take on any of that, however far away it is.
  Image atlas = Image::filled(96, 64, 255);
  for (std::size_t i = 0; i < atlas.pixels.size() / Image::kChannels; ++i) {
    if (i / 96 < 32 || i % 96 / 32 != 1) atlas.pixels[4 * i] = atlas.pixels[(4 * i) + 1] = 0;
  }
  const auto drawWith = [&](const Image& albedo, std::string_view more) {
    writeFile(folder / "mine/stone-albedo.png", [&](std::ostream& output) { writePng(output, albedo, {}); });
    return shot(folder, fmt::format("--size 100x100 --textures mine {}", more));
  };
  const Image white = Image::filled(96, 64, 255);
  EXPECT_EQ(meanDifference(drawWith(atlas, ""), drawWith(white, "")), 0);
  EXPECT_GT(meanDifference(drawWith(atlas, "--set stoneVariation=1"), drawWith(white, "--set stoneVariation=1")), 1);
  folder.write("mine/brick-normal.png", "\x89PNG cut");
  EXPECT_THAT(runProgram(folder, "export -o a.glb --textures mine").errors,
              HasSubstr("brick-normal.png: the picture cannot be read"));
}

TEST(Review, ShowsEveryLayerEscapesNamesAndNeedsNoNetwork) {
  const Scratch folder;
  folder.write("mine.json",
               R"({"floors": 6, "buildingArchetype": "<script>x", "archetypes": {"<script>x": {"inherits": "base",
    "courses": [{"name": "<img src=x>", "y": 1, "module": "belt-course-small", "when": {"side": "front", "role": "podium"}}]}}})");
  folder.write("old.json", R"({"floors": 5})");
  ASSERT_EQ(runProgram(folder, "review mine.json --against old.json --size 96x96 -o out").status, 1);
  const std::string page = readFile(folder / "out/index.html");
  EXPECT_THAT(page, AllOf(Not(HasSubstr("<script")), Not(HasSubstr("<img src=x")), Not(HasSubstr("http"))));
  EXPECT_THAT(page, AllOf(HasSubstr("<td>floors</td><td>5</td><td>6</td>"), HasSubstr("1 · trim: "), HasSubstr("<svg"),
                          HasSubstr("--set floors=6")));
  for (const std::string_view layer : kNames<ViewLayer>)
    EXPECT_THAT(page, HasSubstr(fmt::format("<figcaption>{}, ", layer)));
  for (std::size_t at = page.find("src=\""); at != std::string::npos; at = page.find("src=\"", at + 1))
    EXPECT_EQ(readImage(folder / "out" / page.substr(at + 5, page.find('"', at + 5) - at - 5)).width, 96);
  folder.write("index.html", "my own page");
  EXPECT_EQ(runProgram(folder, "review -o .").status, 2);
  EXPECT_EQ(readFile(folder / "index.html"), "my own page");
}

TEST(Sweep, DrawsAContactSheet) {
  const Scratch folder;
  ASSERT_EQ(runProgram(folder,
                       "sweep --count 2 --set buildingArchetype=terra-cotta-arcade --set "
                       "materialVariant=light-limestone --sheet s.png")
                .status,
            0);
  const Image sheet = readImage(folder / "s.png");
  EXPECT_EQ(sheet.width, 2 * 280);
  EXPECT_GT(shareOf(sheet, {170, 85, 60}), 0.02);
}

TEST(Pictures, AWholeBuildingStaysWholeAtAnotherShape) {
  const Scratch folder;
  ASSERT_EQ(runProgram(folder, "shot --layers silhouette --transparent --bare --size 200x100 -o wide.png").status, 0);
  ASSERT_EQ(runProgram(folder, "shot wide.png --size 60x200 -o narrow.png").status, 0);
  const Image image = readImage(folder / "narrow.png");
  for (std::size_t row = 0; row < 200; ++row) ASSERT_EQ(image.pixels[(row * 60 * Image::kChannels) + 3], 0) << row;
}

}  // namespace
}  // namespace ashlar

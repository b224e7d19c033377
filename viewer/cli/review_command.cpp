#include "core/base/error.h"
#include "core/check/mesh_check.h"
#include "core/io/command_text.h"
#include "core/io/files.h"
#include "core/io/review_page.h"
#include "core/mesh/compile.h"
#include "viewer/cli/commands.h"
#include "viewer/cli/picture_options.h"
#include "viewer/cli/report.h"
#include "viewer/render/exposure.h"
#include "viewer/render/headless.h"
#include "viewer/scene/framing.h"
#include "viewer/scene/staging.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostCloseUps = 12;
constexpr std::size_t kCloseUpsOfARule = 2;

struct Angle {
  std::string_view layer;
  NamedView view;
};

/// Every layer that has no row here is seen from `iso`.
constexpr auto kAngles = std::to_array<Angle>({{"lit", NamedView::Street},
                                               {"lit", NamedView::Iso},
                                               {"lit", NamedView::IsoBack},
                                               {"topology", NamedView::Iso},
                                               {"topology", NamedView::Front},
                                               {"edges", NamedView::IsoBack},
                                               {"edges", NamedView::Top},
                                               {"ownership", NamedView::Front},
                                               {"caps", NamedView::IsoBack},
                                               {"silhouette", NamedView::Front},
                                               {"grazing", NamedView::Front},
                                               {"wireframe", NamedView::Front},
                                               {"field:soot", NamedView::Iso}});

/// Draws pictures, and keeps them until all are done, so that a failure leaves an earlier review whole.
class Album {
 public:
  Album(const Options& options, std::size_t expected)
      : size_(sizeFrom(options).value_or(glm::ivec2(640, 720))),
        expected_(expected),
        renderer_(texturesFrom(options)) {}

  /// `aim` is given the scene and a view to point at it. Returns the file's name.
  template <class Aim>
  std::string add(const Document& document, const Plan& plan, const LayerChoice& layers, MeshDamage damage,
                  const Aim& aim) {
    scene_.showPlan(plan, layers, damage);
    View view{.size = size_, .pixelScale = pixelScaleFor(size_), .samples = 7};
    aim(scene_, view);
    shots_.push_back({fmt::format("review-{:02}.png", shots_.size() + 1),
                      finishedImage(renderer_, scene_, view),
                      {view, layers},
                      &document,
                      &plan});
    showProgress("drawing", static_cast<double>(shots_.size()) / static_cast<double>(expected_));
    return shots_.back().file;
  }

  void save(const fs::path& folder) const {
    showProgress("drawing", 1);
    for (const Shot& shot : shots_)
      savePicture(folder / shot.file, shot.image, documentText(*shot.document), shot.staging, *shot.plan);
  }

 private:
  struct Shot {
    std::string file;
    Image image;
    Staging staging;
    const Document* document;
    const Plan* plan;
  };

  glm::ivec2 size_;
  std::size_t expected_;
  Renderer renderer_;
  Scene scene_;
  std::vector<Shot> shots_;
};

LayerChoice only(std::string_view layer) {
  LayerChoice layers{.shown = {}};
  layers.show(layer);
  if (layer == "wireframe" || layer == "back-faces" || layer == "findings") layers.show("clay");
  return layers;
}

std::vector<Angle> anglesOfEveryLayer() {
  std::vector<Angle> angles(kAngles.begin(), kAngles.end());
  for (const std::string_view layer : kNames<ViewLayer>) {
    if (std::ranges::count(kAngles, layer, &Angle::layer) == 0) angles.push_back({layer, NamedView::Iso});
  }
  std::ranges::sort(angles, {}, [](const Angle& angle) {
    return std::pair(findName(kNames<ViewLayer>, angle.layer).value_or(kCount<ViewLayer>), angle.view);
  });
  return angles;
}

std::vector<Subject> findingsToShow(const Plan& plan) {
  std::vector<Subject> chosen;
  std::map<std::string_view, std::size_t> counts;
  for (std::size_t i = 0; i < plan.findings.size() && chosen.size() < kMostCloseUps; ++i) {
    if (counts[plan.findings[i].rule]++ < kCloseUpsOfARule) chosen.push_back({Subject::Kind::Finding, i});
  }
  return chosen;
}

/// An earlier review may be replaced, but no other page.
void protectFolder(const fs::path& page) {
  std::error_code ignored;
  if (fs::exists(page, ignored) &&
      readFile(page).find(R"(<meta name="generator" content="Ashlar">)") == std::string::npos)
    throw InputError("{}: this is not an Ashlar review, and would be replaced; choose another folder", page.string());
}

void addComparison(Album& album, const Document& document, const Document& other, Review& review) {
  Review::Earlier& earlier = review.earlier.emplace(Review::Earlier{settingsOf(other), checkedPlanOf(other)});
  compile(earlier.plan, earlier.model);
  addMeshFindings(earlier.plan, earlier.model);
  const std::array both{earlier.model.bounds(), review.model.bounds()};
  for (const char* layer : {"lit", "topology"}) {
    const auto aim = [&](const Scene& /*scene*/, View& view) { view.lookFrom(NamedView::Iso, both); };
    earlier.pictures.push_back({album.add(other, earlier.plan, only(layer), nullptr, aim), "Before", layer});
    earlier.pictures.push_back({album.add(document, review.plan, only(layer), nullptr, aim), "After", layer});
  }
}

}  // namespace

ExitStatus runReview(const Options& options) {
  const Document document = documentFrom(options);
  const std::optional<Document> other =
      options.against.empty() ? std::nullopt : std::optional(openDocument(options.against));
  const fs::path folder = options.output;
  protectFolder(folder / "index.html");
  createFolder(folder);
  Plan plan = checkedPlanOf(document);
  const Model model = modelFor({.example = options.example, .mesh = true}, plan);
  const Example* example = exampleFrom(options);
  const MeshDamage damage = example != nullptr ? example->damageMesh : nullptr;
  Review review{plan, model, settingsOf(document),
                std::holds_alternative<Settings>(document) ? "ashlar" + setOptions(settingsOf(document))
                                                           : "ashlar review-01.png"};

  const HeadlessContext context;
  const std::vector<Angle> angles = anglesOfEveryLayer();
  const std::vector<Subject> faults = findingsToShow(plan);
  Album album(options, angles.size() + faults.size() + (other ? 4 : 0));
  for (const Angle& angle : angles) {
    const auto row = findName(kNames<ViewLayer>, angle.layer);
    review.views.push_back(
        {album.add(document, plan, only(angle.layer), damage,
                   [&](const Scene& scene, View& view) { view.lookFrom(angle.view, scene.outline); }),
         fmt::format("{}, {}", angle.layer, nameOf(angle.view)),
         std::string(row && *row > 0 ? kLayerRows[*row].help : "")});
  }
  for (const Subject fault : faults) {
    const Finding& finding = plan.findings[fault.index];
    review.closeUps.push_back({album.add(document, plan, {.focus = {.selected = fault}}, damage,
                                         [&](const Scene& /*scene*/, View& view) { lookAt(plan, fault, view); }),
                               fmt::format("{} · {}: {}", fault.index + 1, finding.rule, finding.message),
                               "Likely cause: " + finding.cause});
  }
  if (other) addComparison(album, document, *other, review);
  const std::string page = reviewPage(review);
  album.save(folder);
  writeText(folder / "index.html", page);
  return reportBriefly(options, document, plan);
}

}  // namespace ashlar

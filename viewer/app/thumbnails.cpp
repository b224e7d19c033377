#include "viewer/app/thumbnails.h"

#include "core/base/error.h"
#include "core/grammar/generate.h"
#include "core/io/settings_json.h"
#include "core/mesh/stand_ins.h"
#include "viewer/app/stopwatch.h"
#include "viewer/render/exposure.h"
#include "viewer/scene/framing.h"

namespace ashlar {
namespace {

constexpr std::size_t kMostKept = 160;
constexpr double kMillisecondsAFrame = 15;

}  // namespace

void Thumbnails::beginFrame() {
  ++frame_;
  spentMilliseconds_ = 0;
  isBehind_ = false;
  while (entries_.size() > kMostKept)
    entries_.erase(std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.wanted; }));
}

GLuint Thumbnails::find(const std::string& key, const std::function<void(View&)>& stage) {
  auto found = entries_.find(key);
  if (found == entries_.end()) {
    if (spentMilliseconds_ > kMillisecondsAFrame) {
      isBehind_ = true;
      return 0;
    }
    const Stopwatch stopwatch;
    View view{.samples = 3, .grid = false, .figure = false};
    stage(view);
    const Image image = finishedImage(renderer_ ? *renderer_ : renderer_.emplace(), scene_, view);
    found = entries_.emplace(key, Entry{gl::makeTexture(view.size, GL_RGBA8, GL_RGBA, image.pixels.data()), 0}).first;
    spentMilliseconds_ += stopwatch.elapsed().count();
  }
  found->second.wanted = frame_;
  return found->second.texture.name();
}

GLuint Thumbnails::of(const Settings& settings) {
  return find(settingsText(settings), [&](View& view) {
    view.size = {192, 240};
    try {
      scene_.showPlan(generatePlan(settings), {.lod = Lod::Reduced});
    } catch (const InputError&) {
      // A click on it says why it cannot be built.
      scene_.showSpecimen(Specimen::of(placeholderModule()), false);
    }
    view.lookFrom(NamedView::Iso, scene_.outline);
  });
}

GLuint Thumbnails::of(const Module& module) {
  return find(std::string(module.id), [&](View& view) {
    view.size = {160, 160};
    scene_.showSpecimen(Specimen::of(module), false);
    lookAtSpecimen(module, scene_.outline, view);
  });
}

}  // namespace ashlar

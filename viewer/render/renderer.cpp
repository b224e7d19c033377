#include "viewer/render/renderer.h"

#include "viewer/render/annotations.h"

namespace ashlar {
namespace {

/// One to each row and column of a pixel, with the centre first.
glm::vec2 jitterOf(int sample) {
  constexpr int kPlaces = 13;
  constexpr int kStride = 5;
  const auto centred = [](int step) { return ((step + (kPlaces / 2)) % kPlaces) - (kPlaces / 2); };
  return glm::vec2(centred(2 * sample), centred(2 * sample * kStride)) / static_cast<float>(kPlaces);
}

void straightenAlpha(std::span<std::uint8_t> row) {
  for (std::size_t i = 0; i < row.size(); i += Image::kChannels) {
    const int alpha = row[i + 3];
    if (alpha == 0 || alpha == 255) continue;
    for (std::uint8_t& channel : row.subspan(i, 3))
      channel = static_cast<std::uint8_t>(std::min(255, channel * 255 / alpha));
  }
}

/// Through a pixel counted from the bottom left. It starts outside the scene, since an orthographic camera sees behind
/// itself.
Ray lineThrough(glm::ivec2 pixel, const Scene& scene, const View& view) {
  const Ray ray =
      view.camera.rayThrough((2.0F * (glm::vec2(pixel) + 0.5F) / glm::vec2(view.size)) - 1.0F, view.aspect());
  const glm::vec3 low = lowCorner(scene.bounds);
  return {ray.at(-glm::distance(ray.origin, low) - glm::distance(low, highCorner(scene.bounds))), ray.direction};
}

bool isGathered(const Scene& scene, bool isDraft) { return scene.overlay.field || (scene.isLit() && !isDraft); }

}  // namespace

bool Renderer::isCurrent(const Scene& scene, const View& view) const {
  return scene.geometryEdition == geometryEdition_ && scene.overlayEdition == overlayEdition_ && view == view_;
}

void Renderer::catchUp(const Scene& scene, const View& view, const Tile& tile) {
  if (isCurrent(scene, view) && tile == tile_) return;
  isDepthMapCurrent_ = isDepthMapCurrent_ && isCurrent(scene, view);
  if (tile.size != picture_.size) picture_ = {tile.size, {GL_RGBA8}};
  if (std::exchange(overlayEdition_, scene.overlayEdition) != scene.overlayEdition) overlay_.upload(scene.overlay);
  geometryEdition_ = scene.geometryEdition;
  view_ = view;
  tile_ = tile;
  samplesDrawn_ = 0;
  isPictureCurrent_ = false;
}

Sample Renderer::sampleNumbered(const Scene& scene, int number) {
  return {scene, view_, buffers_, Lod::Full, tile_, number, jitterOf(number)};
}

void Renderer::prepare(const Sample& sample, bool isDraft) {
  shadows_.update(sample);
  buffers_.building(sample.scene, sample.lod);
  if (isDraft || !sample.scene.isLit()) return;
  shadows_.updateNear(sample);
  if (isDepthMapCurrent_) return;
  lit_.drawDepthMap(sample);
  isDepthMapCurrent_ = !sample.isAbandoned();
}

void Renderer::drawSample(const Sample& sample, bool isDraft) {
  const bool gathers = isGathered(sample.scene, isDraft);
  glClearColor(0, 0, 0, 0);
  if (gathers) lit_.gather(sample);
  if (sample.isAbandoned()) return;
  if (sample_.size != sample.tile.size) sample_ = {sample.tile.size, {GL_RGBA8}, gl::Depth::Plain};
  sample_.bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  gathers ? lit_.shade(sample, shadows_) : solids_.draw(sample, shadows_);
  if (sample.scene.overlay.showsWires) {
    if (gathers) lit_.copyDepth(sample_);
    solids_.drawWires(sample);
  }
  overlay_.draw(solids_, sample);
}

void Renderer::average() {
  if (average_.size != tile_.size) average_ = {tile_.size, {GL_RGBA16F}};
  average_.bind();
  const gl::Enabled blending({GL_BLEND});
  if (samplesDrawn_ == 1) glDisable(GL_BLEND);
  glBlendColor(0, 0, 0, 1 / static_cast<float>(samplesDrawn_));
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  copy_.use();
  copy_.bind("source", 0, sample_.colours.front());
  glBindVertexArray(noVertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::present(const Scene& scene, const gl::Target& source) {
  isPictureCurrent_ = true;
  source.blitTo(picture_, GL_COLOR_BUFFER_BIT);
  drawAnnotations(canvas_, scene, view_);
  canvas_.draw({tile_.corner.x, view_.size.y - tile_.corner.y - tile_.size.y}, tile_.size);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Renderer::draft(const Scene& scene, const View& view) {
  if (isCurrent(scene, view) && isPictureCurrent_) return;
  catchUp(scene, view, {{0, 0}, view.size});
  while (!tryToDraft(scene)) pacer_.hurry();
}

bool Renderer::tryToDraft(const Scene& scene) {
  const Economy economy = pacer_.economy();
  View coarse = view_;
  coarse.size = glm::max(view_.size / economy.pixelSize, 1);
  coarse.pixelScale /= static_cast<float>(economy.pixelSize);
  const Stopwatch attempt;
  bool isTooSlow = false;
  const Sample sample{scene, coarse, buffers_, economy.lod, {{0, 0}, coarse.size}, 0, {0, 0}, [&] {
                        return isTooSlow = pacer_.canHurry() && attempt.elapsed() > kLongestStall;
                      }};
  prepare(sample, economy.isDraft);
  glFinish();
  const Stopwatch stopwatch;
  drawSample(sample, economy.isDraft);
  if (isTooSlow) return false;
  present(scene, sample_);
  glFinish();
  pacer_.note(stopwatch.elapsed(),
              static_cast<double>((scene.showsMesh ? scene.mesh.triangleCount() : 0) + scene.overlay.panels.size()) +
                  (0.1 * view_.size.x * view_.size.y));
  return true;
}

bool Renderer::tryToRefine(const Scene& scene, const View& view, const std::function<bool()>& givesUp,
                           const std::optional<Tile>& tile) {
  catchUp(scene, view, tile.value_or(Tile{{0, 0}, view.size}));
  if (isFinished()) return true;
  Sample sample = sampleNumbered(scene, samplesDrawn_);
  isLastSampleWhole_ = true;
  sample.isAbandoned = [&] {
    isLastSampleWhole_ = isLastSampleWhole_ && !givesUp();
    return !isLastSampleWhole_;
  };
  prepare(sample, false);
  drawSample(sample, false);
  if (isLastSampleWhole_) {
    ++samplesDrawn_;
    average();
    // Nobody watches a tile until it is done.
    if (!tile || isFinished()) present(scene, average_);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return isLastSampleWhole_;
}

std::optional<Pick> Renderer::pick(const Scene& scene, glm::ivec2 pixel) {
  const Model& model = scene.picksMesh ? scene.mesh : scene.mass;
  Sample sample = sampleNumbered(scene, 0);
  sample.tile = {{pixel.x, view_.size.y - 1 - pixel.y}, {1, 1}};
  ids_.bind();
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  solids_.drawIds(sample, model.instancesAlong(lineThrough(sample.tile.corner, scene, view_)));
  std::uint32_t id = 0;
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV, &id);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  const std::size_t instance = (id - 1) / kCount<MaterialSlot>;
  if (id == 0 || instance >= model.instances.size()) return std::nullopt;
  return Pick{model.instances[instance].source, kAll<MaterialSlot>[(id - 1) % kCount<MaterialSlot>]};
}

std::optional<float> Renderer::probe(const Scene& scene, glm::ivec2 pixel) {
  if (samplesDrawn_ == 0 || !isLastSampleWhole_ || !scene.overlay.field) return std::nullopt;
  const std::optional<float> value =
      lit_.probe(sampleNumbered(scene, samplesDrawn_ - 1), {pixel.x, view_.size.y - 1 - pixel.y});
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return value;
}

void Renderer::readInto(Image& image) const {
  const auto rowBytes = static_cast<std::size_t>(tile_.size.x) * Image::kChannels;
  std::vector<std::uint8_t> rows(rowBytes * static_cast<std::size_t>(tile_.size.y));
  picture_.bind();
  glReadPixels(0, 0, tile_.size.x, tile_.size.y, GL_RGBA, GL_UNSIGNED_BYTE, rows.data());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  if (view_.transparent) straightenAlpha(rows);
  for (int y = 0; y < tile_.size.y; ++y) {
    const std::ptrdiff_t first = (std::ptrdiff_t{image.height - 1 - tile_.corner.y - y} * image.width) + tile_.corner.x;
    std::ranges::copy(std::span(rows).subspan(static_cast<std::size_t>(y) * rowBytes, rowBytes),
                      image.pixels.begin() + (first * Image::kChannels));
  }
}

}  // namespace ashlar

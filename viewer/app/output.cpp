#include "viewer/app/output.h"

#include "core/base/error.h"

namespace ashlar {

void Output::claim(const std::filesystem::path& path) {
  if (isBusy()) throw InputError("{} is still being written; wait for it, or cancel it", name());
  path_ = std::filesystem::absolute(path);
  progress_ = 0;
  isCancelled_ = false;
}

void Output::startPicture(const std::filesystem::path& path, const Document& document, const Scene& scene,
                          const Staging& staging, const Textures& textures) {
  claim(path);
  picture_ = std::make_unique<Picture>(document, scene, staging, Renderer(textures));
  // A lit rule is a pointer for editing, and no part of the picture.
  if (std::exchange(picture_->staging.layers.focus.rule, std::nullopt))
    picture_->scene.showLayers(picture_->staging.layers);
}

void Output::startModel(const std::filesystem::path& path, const Document& document, const Plan& plan,
                        ExportOptions options) {
  claim(path);
  options.progress = [this](float done) {
    stopIfCancelled();
    progress_ = done;
  };
  writing_ = std::async(std::launch::async, exportModel, path_, document, plan, std::move(options));
}

std::optional<std::filesystem::path> Output::advance() {
  // Taken out, so that a failure ends it.
  if (std::unique_ptr<Picture> picture = std::move(picture_)) {
    const bool hasMore = picture->exposure.step();
    progress_ = picture->exposure.progress();
    if (hasMore) {
      picture_ = std::move(picture);
    } else {
      writing_ = std::async(std::launch::async, savePicture, path_, std::move(picture->exposure).finish(),
                            documentText(picture->document), picture->staging, std::move(picture->scene.plan),
                            [this] { stopIfCancelled(); });
    }
  }
  if (!writing_.valid() || writing_.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
    return std::nullopt;
  writing_.get();
  return path_;
}

void Output::stopIfCancelled() const {
  if (isCancelled_) throw InputError("cancelled");
}

void Output::cancel() {
  isCancelled_ = true;
  picture_.reset();
  writing_ = {};
}

}  // namespace ashlar

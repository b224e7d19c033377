#include "viewer/app/mesh_checker.h"

#include <tbb/task_arena.h>

#include "core/check/mesh_check.h"
#include "core/mesh/compile.h"

namespace ashlar {

std::optional<std::vector<Finding>> MeshChecker::poll(const Plan& plan, MeshDamage damage) {
  if (result_.valid()) {
    if (result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    std::future<std::vector<Finding>> ended = std::move(result_);
    if (started_ == wanted_) {
      delivered_ = wanted_;
      return ended.get();
    }
  }
  if (!isPending()) return std::nullopt;
  started_ = wanted_;
  std::packaged_task<std::vector<Finding>()> check([plan, damage] {
    // One core only: the others belong to the window.
    return tbb::task_arena(1).execute([&] {
      Model model;
      compile(plan, model);
      if (damage != nullptr) damage(model);
      return checkMesh(plan, model);
    });
  });
  result_ = check.get_future();
  thread_ = std::async(std::launch::async, [this, task = std::move(check)]() mutable {
    task();
    wake_();
  });
  return std::nullopt;
}

}  // namespace ashlar

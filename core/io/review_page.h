#pragma once

#include "core/mesh/model.h"
#include "core/plan/plan.h"

namespace ashlar {

struct ReviewPicture {
  std::string file;  ///< beside the page
  std::string title;
  std::string about;
};

/// What a review page shows of a building.
struct Review {
  struct Earlier {
    Settings settings;
    Plan plan;
    Model model;
    std::vector<ReviewPicture> pictures;  ///< before and after, in turn
  };

  const Plan& plan;
  const Model& model;
  const Settings& settings;  ///< as requested
  std::string replay;
  std::vector<ReviewPicture> views;
  std::vector<ReviewPicture> closeUps;
  std::optional<Earlier> earlier;
};

/// One HTML page with no script, which needs nothing but its pictures.
std::string reviewPage(const Review& review);

}  // namespace ashlar

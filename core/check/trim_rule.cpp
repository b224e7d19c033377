#include "core/check/rules.h"
#include "core/plan/party_walls.h"

namespace ashlar {
namespace {

/// All parts of one belt or cornice on one edge.
struct Course {
  Symbol module;
  const Placement* first;
  std::optional<Interval> span;  ///< without its joints
  EnumArray<End, Metres> jointArm{};
};

template <class Courses>
auto findCourse(Courses& courses, Symbol module, Interval y) -> decltype(courses.data()) {
  const auto base = [](const Course& course) { return course.first->y.start; };
  for (auto it = std::ranges::lower_bound(courses, y.start - kSlack, {}, base);
       it != courses.end() && base(*it) < y.start + kSlack; ++it) {
    if (it->module == module && near(it->first->y.end, y.end, kSlack)) return &*it;
  }
  return nullptr;
}

std::vector<Course> coursesOn(const Inspection& inspection, EdgeIndex index) {
  const Edge& edge = inspection.plan.edges[index];
  std::vector<Course> courses;
  for (const Placement* part : inspection.on(index, Layer::Trim)) {
    const bool isJoint = inspection.kindOf(*part) == ModuleKind::Joint && part->variant != Symbol::Empty;
    if (!isJoint && inspection.kindOf(*part) != ModuleKind::Course) continue;
    const Symbol module = isJoint ? part->variant : part->module;
    Course* course = findCourse(courses, module, part->y);
    if (course == nullptr) course = &courses.emplace_back(Course{module, part});
    if (!isJoint) course->span = hull(part->span, course->span.value_or(part->span));
    for (const End end : kAll<End>) {
      if (isJoint && near(endOf(part->span, end), edge.cornerAt(end, part->normalOffset), kSlack)) {
        course->jointArm[end] = part->span.length();
      }
    }
  }
  return courses;
}

bool reachesCorner(const Edge& edge, End end, const Course& course, Metres jointArm) {
  const Metres corner = edge.cornerAt(end, course.first->normalOffset);
  return course.span && outward(end) * (corner - endOf(*course.span, end)) < jointArm + kSlack;
}

}  // namespace

void checkTrim(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  const PartyLines lines(plan);
  Table<EdgeIndex, std::vector<Course>> courses;
  for (const EdgeIndex index : plan.edges.indices()) courses.add(coursesOn(inspection, index));
  for (const EdgeIndex index : plan.edges.indices()) {
    const Edge& edge = plan.edges[index];
    for (const End end : kAll<End>) {
      const std::optional<EdgeEnd>& link = inspection.links[index][end];
      if (!link) continue;
      for (const Course& course : courses[index]) {
        const Course* next = findCourse(courses[link->edge], course.module, course.first->y);
        const bool mayStop = next == nullptr && lines.holds(plan, link->edge) && course.span &&
                             near(endOf(*course.span, end), endOf(edge.span, end), kSlack);
        if (mayStop || (next != nullptr &&
                        reachesCorner(edge, end, course, std::max(course.jointArm[end], next->jointArm[link->end]))))
          continue;
        inspection.report(
            fmt::format("the {} at height {:.2f} does not carry on from {} to {}", plan.symbols[course.module],
                        course.first->y.start, edge.id, plan.edges[link->edge].id),
            "trim was laid by tier or by side, not along every exposed edge",
            {inspection.idOf(*course.first), plan.edges[link->edge].id},
            wallBox(plan, edge, Interval::around(endOf(edge.span, end), kBay / 2), course.first->y));
      }
    }
  }
}

}  // namespace ashlar

#include "core/grammar/claims.h"
#include "core/grammar/stages.h"

namespace ashlar {
namespace {

constexpr Metres kJointArm = 0.5;  // beyond what the projections need
constexpr Metres kShortestCourse = 0.2;

/// One rule's course over neighbouring bays of one wall, before its ends are settled.
struct Stretch {
  const Rule* rule;
  int floor;
  int firstBay;
  int lastBay;
  Placement draft;
};

struct WallCourses {
  std::vector<Stretch> stretches;
  EnumArray<End, std::vector<std::size_t>> atCorner;  ///< the stretches that reach each end
};

class StretchFinder {
 public:
  StretchFinder(const Composer& composer, const Wall& wall)
      : composer_(composer), wall_(wall), claims_(*wall.tier), facts_(wall.facts) {}

  WallCourses find() && {
    for (const Rule* rule : composer_.rulesFor(RuleTable::Courses, wall_)) {
      for (const int floor : Composer::floorsFor(*rule, wall_)) findOnFloor(*rule, floor);
    }
    return std::move(found_);
  }

 private:
  void findOnFloor(const Rule& rule, int floor) {
    const ModuleChoice* running = nullptr;
    int first = 0;
    for (int bay = 0; bay <= wall_.bayCount(); ++bay) {
      const ModuleChoice* choice = nullptr;
      if (bay < wall_.bayCount()) {
        wall_.describeCell(floor, bay, facts_);
        choice = rule.pick(composer_.plan.settings, facts_);
      }
      if (choice == running) continue;
      if (running != nullptr) claim({&rule, floor, first, bay - 1}, *running);
      running = choice;
      first = bay;
    }
  }

  void claim(Stretch stretch, const ModuleChoice& choice) {
    stretch.draft = composer_.draft(*stretch.rule, choice, Layer::Trim);
    stretch.draft.y = composer_.heightsFor(*stretch.rule, *choice.module, wall_, stretch.floor);
    stretch.draft.span = {wall_.bay(stretch.firstBay).span.start, wall_.bay(stretch.lastBay).span.end};
    if (stretch.rule->from == Datum::Floor) stretch.draft.name.floor = stretch.floor;
    if (!composer_.staysOnLot(stretch.draft, wall_) || !claims_.tryClaim(stretch.draft)) return;
    if (stretch.firstBay == 0) found_.atCorner[End::Start].push_back(found_.stretches.size());
    if (stretch.lastBay == wall_.endBay(End::End)) found_.atCorner[End::End].push_back(found_.stretches.size());
    found_.stretches.push_back(stretch);
  }

  const Composer& composer_;
  const Wall& wall_;
  Claims claims_;
  Facts facts_;
  WallCourses found_;
};

class CourseJoiner {
 public:
  CourseJoiner(const Composer& composer, std::span<const Wall> walls)
      : composer_(composer), walls_(walls), wallOfEdge_(composer.plan.edges.size()) {
    courses_.reserve(walls.size());
    for (const Wall& wall : walls) {
      for (const EdgeIndex edge : wall.edges) wallOfEdge_[edge] = courses_.size();
      courses_.push_back(StretchFinder(composer, wall).find());
    }
  }

  void placeAll() const {
    for (std::size_t i = 0; i < walls_.size(); ++i) {
      for (const Stretch& stretch : courses_[i].stretches) place(walls_[i], stretch);
    }
  }

 private:
  /// The same course on the wall round the corner, if it reaches that corner too.
  [[nodiscard]] const Stretch* partnerOf(const Stretch& stretch, EdgeEnd other) const {
    const WallCourses& courses = courses_[wallOfEdge_[other.edge]];
    const std::vector<std::size_t>& reaching = courses.atCorner[other.end];
    // Stretches were found rule by rule and floor by floor, so these are in order.
    const auto order = [&](std::size_t i) { return std::pair(courses.stretches[i].rule, courses.stretches[i].floor); };
    const auto found = std::ranges::lower_bound(reaching, std::pair(stretch.rule, stretch.floor), {}, order);
    if (found == reaching.end() || order(*found) != std::pair(stretch.rule, stretch.floor)) return nullptr;
    const Stretch& partner = courses.stretches[*found];
    return partner.draft.module == stretch.draft.module ? &partner : nullptr;
  }

  /// Mitres the course into its partner, or stops it at a joint, or lets it end freely.
  void settleEnd(const Wall& wall, const Stretch& stretch, End end, Placement& course) const {
    const Edge& edge = composer_.plan.edges[wall.endEdge(end)];
    const std::optional<EdgeEnd>& link = composer_.links[wall.endEdge(end)][end];
    const Corner corner = wall.corners[end];
    const Stretch* partner = link ? partnerOf(stretch, *link) : nullptr;
    if (!link || partner == nullptr) {
      const Metres clearance = link && corner == Corner::Inner ? std::max(0.0, course.projection().end) : 0;
      // Just short of a party wall, so that its end lies neither in that wall's plane nor in that of the next level's.
      const Metres shortBy = static_cast<int>(wall.facts[Fact::Level]) % 2 == 0 ? 0.5 * kSlack : 0.8 * kSlack;
      setEnd(course.span, end, edge.cornerAt(end, wall.meetsPartyWall[end] ? -shortBy : clearance));
      return;
    }
    const Metres tip = edge.cornerAt(end, course.normalOffset);
    const Metres arm = armOf(stretch, corner);
    const Metres room = std::min({edge.span.length(), composer_.plan.edges[link->edge].span.length(),
                                  stretch.draft.span.length(), partner->draft.span.length()});
    const bool jointed = stretch.rule->joint && room > (2 * (arm + std::abs(course.normalOffset))) + kShortestCourse;
    setEnd(course.span, end, jointed ? tip - (outward(end) * arm) : tip);
    course.corners[end] = jointed ? Corner::Flush : corner;
    // The front or back wall places the joint for both.
    if (jointed && runsAlongX(wall.side))
      placeJoint(wall, stretch, end, Interval::between(tip, endOf(course.span, end)));
  }

  /// How far a joint reaches back from the corner.
  static Metres armOf(const Stretch& stretch, Corner corner) {
    const Metres toTurn = stretch.draft.depth + (corner == Corner::Inner ? kShortestCourse : 0);
    const Metres extra = stretch.rule->joint ? stretch.rule->joint->module->usual.width - kJointArm : 0;
    return std::max(toTurn, kJointArm) + extra;
  }

  void placeJoint(const Wall& wall, const Stretch& stretch, End end, Interval span) const {
    if (!stretch.rule->joint) return;
    Placement joint = stretch.draft;
    joint.module = stretch.rule->joint->id;
    joint.variant = stretch.draft.module;
    joint.span = span.snapped();
    joint.corners[end] = wall.corners[end];
    joint.corners[opposite(end)] = Corner::Flush;
    joint.name.joint = end;
    composer_.place(joint, wall.endEdge(end));
  }

  void place(const Wall& wall, const Stretch& stretch) const {
    Placement course = stretch.draft;
    if (stretch.firstBay == 0) settleEnd(wall, stretch, End::Start, course);
    if (stretch.lastBay == wall.endBay(End::End)) settleEnd(wall, stretch, End::End, course);
    // One placement to an edge, running flush through the joints between them.
    for (int bay = stretch.firstBay; bay <= stretch.lastBay;) {
      const WallBay& first = wall.bay(bay);
      const Edge& edge = composer_.plan.edges[first.edge];
      const int next = bay + edge.bays.count - first.numberInEdge;
      Placement part = course;
      part.name.bay = first.numberInEdge;
      for (const End end : kAll<End>) {
        if (end == End::Start ? bay == stretch.firstBay : next > stretch.lastBay) continue;
        setEnd(part.span, end, endOf(edge.span, end));
        part.corners[end] = Corner::Flush;
      }
      part.span = part.span.snapped();
      if (part.span.length() > kSlack) composer_.place(part, first.edge);
      bay = next;
    }
  }

  const Composer& composer_;
  std::span<const Wall> walls_;
  std::vector<WallCourses> courses_;
  Table<EdgeIndex, std::size_t> wallOfEdge_;
};

}  // namespace

void placeCourses(const Composer& composer, std::span<const Wall> walls) { CourseJoiner(composer, walls).placeAll(); }

}  // namespace ashlar

#pragma once

#include "editor/app/edit/editing.h"
#include "editor/project/tuning/charts.h"
#include "editor/project/tuning/figure_viewer.h"

namespace earshot {

/// The tuning panel: what it is looking at, and what it has worked out about that. It needs a tab.
class Tuning {
public:
    Tuning(const Environment& environment, Workspace& workspace, Editing& editing);

    ChartParams question;
    FigureView figure;

    bool is_shown() const;
    /// Brings the fields and charts up to date, and turns to the type of a thing that was just selected.
    void update(const std::string& difficulty);
    const std::vector<TuningField>& fields() const { return fields_; }
    const std::vector<TuningChart>& charts() const { return charts_; }
    /// Sets a value of the subject. Calls for one field make one undo step, until `Editing::end_field`.
    void set_value(const TuningField& field, Json value);

    /// The enemy in the figure viewer: the subject, or the one that a weapon is measured on. Null for none.
    const EnemyRules* viewed_enemy() const;
    /// From its start. Asking for the clip that is playing pauses it, and asking again resumes it.
    void play_clip(FigureClip clip);
    /// Pauses on the clip's next picture.
    void step_clip();
    bool is_animating() const;
    /// True if the figure shows another picture now.
    bool animate();

    void add_actions(ActionTable& table);

private:
    void sync_selection();
    int viewed_frame() const;

    const Environment& environment_;
    Workspace& workspace_;
    Editing& editing_;
    double clip_started_at_ = 0;
    std::shared_ptr<const Selection> seen_selection_;
    std::vector<TuningField> fields_;
    std::vector<TuningChart> charts_;
    // What those two were made from.
    std::weak_ptr<ProjectSession> project_;
    std::uint64_t revision_ = 0;
    ChartParams answered_;
};

}  // namespace earshot

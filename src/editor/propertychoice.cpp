#include "editor/propertychoice.h"

#include "editor/fieldtext.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLayout>
#include <QMenu>

namespace {

class EnumBox : public QComboBox
{
public:
    EnumBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(4);
    }

    void showPopup() override { opener ? opener() : QComboBox::showPopup(); }

    std::function<void()> opener; // Stands in for its list.

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

// Stays open while entries are ticked.
class Checklist : public QMenu
{
public:
    using QMenu::QMenu;

protected:
    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (QAction *action = actionAt(event->pos()))
            action->trigger();
        else
            QMenu::mouseReleaseEvent(event);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Space && activeAction())
            activeAction()->trigger();
        else
            QMenu::keyPressEvent(event);
    }
};

class EnumEditor : public FieldEditor
{
public:
    explicit EnumEditor(PropertyType type) : m_type(std::move(type)), m_box(new EnumBox)
    {
        layout()->addWidget(m_box);
        setFocusProxy(m_box);
        if (m_type.isFlags) {
            m_box->opener = [this] { showChecklist(); };
            return;
        }
        connect(m_box, &QComboBox::activated, this,
                [this](int index) { emit edited(enumValue(m_type, {offered().value(index)}), 0); });
    }

    void present(const Shown &shown) override
    {
        m_chosen = shown.isMixed ? QStringList() : enumNames(m_type, shown.value.toString());
        QStringList labels;
        for (const QString &name : m_type.isFlags ? m_chosen : offered())
            labels << labelOf(name);
        if (m_type.isFlags)
            labels = QStringList(labels.isEmpty() ? FieldEditor::tr("None") : labels.join(", "));
        if (std::exchange(m_labels, labels) != labels) {
            m_box->clear();
            m_box->addItems(labels);
        }
        m_box->setPlaceholderText(FieldEditor::tr("mixed"));
        m_box->setCurrentIndex(shown.isMixed    ? -1
                               : m_type.isFlags ? 0
                                                : int(offered().indexOf(m_chosen.value(0))));
    }

private:
    QStringList offered() const
    {
        QStringList names = m_type.values + m_chosen;
        names.removeDuplicates();
        return names;
    }

    QString labelOf(const QString &name) const
    {
        return m_type.values.contains(name) ? name
               : name.isEmpty()             ? FieldEditor::tr("None")
                                            : FieldEditor::tr("%1 (unknown)").arg(name);
    }

    void showChecklist()
    {
        auto *list = new Checklist(this);
        connect(list, &QMenu::aboutToHide, list, &QObject::deleteLater);
        for (const QString &name : offered()) {
            QAction *action = list->addAction(menuText(labelOf(name)));
            action->setCheckable(true);
            action->setChecked(m_chosen.contains(name));
            connect(action, &QAction::triggered, this, [this, name](bool isOn) {
                QStringList names = m_chosen;
                names.removeAll(name);
                emit edited(enumValue(m_type, isOn ? names << name : names), 0);
            });
        }
        list->setMinimumWidth(width());
        list->popup(mapToGlobal(rect().bottomLeft()));
    }

    PropertyType m_type;
    EnumBox *m_box;
    QStringList m_chosen;
    QStringList m_labels;
};

} // namespace

FieldEditor *newEnumEditor(const PropertyType &type)
{
    return new EnumEditor(type);
}

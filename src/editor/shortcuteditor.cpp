#include "editor/shortcuteditor.h"

#include "editor/commandlist.h"
#include "editor/keymap.h"
#include "editor/prompts.h"
#include "scene/latinkeys.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace {

// The press, spelled so that the same press will match it. Empty for a modifier alone.
QKeySequence shortcutOf(const QKeyEvent &press)
{
    const QKeyCombination latin = latinKey(press);
    Qt::Key key = latin.key();
    Qt::KeyboardModifiers modifiers =
        latin.keyboardModifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock)
                            || (key >= Qt::Key_AltGr && key <= Qt::Key_Dead_Longsolidusoverlay)
                            || key == Qt::Key_Super_L || key == Qt::Key_Super_R;
    if (isModifier || key == 0 || key == Qt::Key_unknown)
        return {};
    if (key == Qt::Key_Backtab)
        key = Qt::Key_Tab;
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(key))
        modifiers &= ~Qt::ShiftModifier; // It has made the sign already.
    return QKeyCombination(modifiers, key);
}

} // namespace

ShortcutEditor::ShortcutEditor(Keymap &keymap) : m_keymap(keymap), m_note(new QLabel)
{
    auto *search = new QLineEdit;
    search->setPlaceholderText(tr("Search by name or shortcut"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    setFocusProxy(search);
    m_list = new CommandList(keymap.bindableCommands(), *search, CommandList::Purpose::Binding);
    m_note->setObjectName("note");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);

    auto *buttons = new QHBoxLayout;
    auto *answer = new QHBoxLayout;
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);
    layout->addLayout(answer);
    const auto addButton = [this](QBoxLayout *row, const char *name, const QString &text, auto run) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    m_change = addButton(buttons, "change", tr("&Press Keys…"), &ShortcutEditor::listen);
    m_clear = addButton(buttons, "clear", tr("Cl&ear"), [this] { bind({}); });
    m_reset = addButton(buttons, "reset", tr("&Reset"), [this] { propose(m_list->current()->defaults); });
    buttons->addStretch();
    addButton(buttons, "resetAll", tr("Reset &All…"), &ShortcutEditor::resetAll);
    answer->addWidget(m_note, 1);
    m_reassign = addButton(answer, "reassign", tr("Take &It"), [this] { bind(m_contested); });
    m_reassign->setAutoDefault(true);
    m_note->setMinimumHeight(std::max(m_reassign->sizeHint().height(), 2 * fontMetrics().lineSpacing()));
    m_change->setCheckable(true);
    m_change->installEventFilter(this);

    connect(m_list, &CommandList::chosen, this, [this] { listen(true); });
    connect(m_list, &CommandList::itemDoubleClicked, this, [this] { listen(true); });
    connect(m_list, &CommandList::currentItemChanged, this, [this] { showState(); });
    showState();
}

// While it listens, no key is a shortcut or moves the focus.
bool ShortcutEditor::eventFilter(QObject *, QEvent *event)
{
    if (!m_change->isChecked())
        return false;
    if (event->type() == QEvent::FocusOut)
        showState();
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    event->accept();
    if (const auto &press = static_cast<const QKeyEvent &>(*event);
        event->type() == QEvent::KeyPress && !press.isAutoRepeat())
        hear(press);
    return true;
}

void ShortcutEditor::listen(bool on)
{
    showState(on ? tr("Press the keys for “%1”. Esc cancels.").arg(m_list->current()->name()) : QString());
    m_change->setChecked(on);
    m_change->setFocus();
}

void ShortcutEditor::hear(const QKeyEvent &press)
{
    const QKeySequence keys = shortcutOf(press);
    if (keys.isEmpty())
        return;
    m_list->setFocus();
    if (keys == QKeySequence(Qt::Key_Escape))
        showState();
    else if (const QString obstacle = m_keymap.obstacle(*m_list->current(), keys); !obstacle.isEmpty())
        showState(obstacle);
    else
        propose({keys});
}

void ShortcutEditor::propose(const Shortcuts &shortcuts)
{
    QStringList sentences;
    for (const QKeySequence &keys : shortcuts) {
        for (const MenuCommand &rival : m_keymap.rivals(*m_list->current(), {keys}))
            sentences << tr("%1 belongs to “%2”.").arg(keys.toString(QKeySequence::NativeText), rival.path());
    }
    if (sentences.isEmpty()) {
        bind(shortcuts);
        return;
    }
    showState(sentences.join(' '));
    m_contested = shortcuts;
    m_reassign->show();
    m_reassign->setFocus();
}

void ShortcutEditor::bind(const Shortcuts &shortcuts)
{
    m_keymap.bind(*m_list->current(), shortcuts);
    m_list->showStates();
    m_list->setFocus();
    showState();
}

void ShortcutEditor::resetAll()
{
    if (ask(this, tr("Give every command its default shortcut?"), {},
            {QMessageBox::Reset, QMessageBox::Cancel})
        != QMessageBox::Reset)
        return;
    m_keymap.resetAll();
    m_list->showStates();
    showState();
}

void ShortcutEditor::showState(const QString &note)
{
    const MenuCommand *command = m_list->current();
    m_change->setChecked(false);
    m_change->setEnabled(command);
    m_clear->setEnabled(command && !command->action->shortcuts().isEmpty());
    m_reset->setEnabled(command && command->action->shortcuts() != command->defaults);
    m_reassign->hide();
    m_note->setText(note.isEmpty() ? tr("Enter or a double click changes a shortcut. Changed ones are bold.")
                                   : note);
    m_note->setForegroundRole(note.isEmpty() ? QPalette::PlaceholderText : QPalette::Link);
}

#include "scene/latinkeys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

// Offers a key to the focused widget and then to the shortcuts, as a press does. Qt Gui exports it, but only
// Qt Test's headers declare it.
QT_BEGIN_NAMESPACE
Q_GUI_EXPORT bool qt_sendShortcutOverrideEvent(QObject *o, ulong timestamp, int k, Qt::KeyboardModifiers mods,
                                               const QString &text, bool autorep, ushort count);
QT_END_NAMESPACE

namespace {

// A US keyboard by scan code, from the 1 key on. A space is a key that types nothing.
constexpr std::string_view usKeys = R"(1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
constexpr std::string_view usShiftedKeys = R"(1234567890_+  QWERTYUIOP{}  ASDFGHJKL:"~ |ZXCVBNM<>?)";
#ifdef Q_OS_WIN
constexpr quint32 scanCodeOfOne = 2;
#else
constexpr quint32 scanCodeOfOne = 10;
#endif

bool isForeignLetter(int key)
{
    return key < Qt::Key_Escape && QChar::isLetter(key) && QChar::script(key) != QChar::Script_Latin;
}

bool isMnemonicIn(const QMenu &menu, int key)
{
    return std::ranges::any_of(menu.actions(), [key](const QAction *action) {
        return QKeySequence::mnemonic(action->text())[0].key() == key;
    });
}

} // namespace

QKeyCombination latinKey(const QKeyEvent &event)
{
    const size_t place = event.nativeScanCode() - scanCodeOfOne;
    if (place >= usKeys.size() || usKeys[place] == ' ' || event.modifiers() & Qt::GroupSwitchModifier)
        return event.keyCombination();
    const int key = event.key();
    const bool isShifted = event.modifiers() & Qt::ShiftModifier;
    // Cyrillic layouts have their full stop and comma where the slash is.
    const bool isSlash = usKeys[place] == '/' && key == (isShifted ? Qt::Key_Comma : Qt::Key_Period);
    if (!isForeignLetter(key) && !isSlash)
        return event.keyCombination();
    if (isShifted && usShiftedKeys[place] != usKeys[place])
        return (event.modifiers() & ~Qt::ShiftModifier) | Qt::Key(usShiftedKeys[place]);
    return event.modifiers() | Qt::Key(usKeys[place]);
}

QString asLatinKeys(const QString &text)
{
    constexpr QStringView cyrillic = u"йцукенгшщзхъфывапролджэячсмитьбюёіїєґ";
    constexpr QStringView latin = u"qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'\\";
    QString keys = text.toLower();
    for (QChar &letter : keys) {
        if (const qsizetype place = cyrillic.indexOf(letter); place >= 0)
            letter = latin[place];
    }
    return keys;
}

LatinKeys::LatinKeys(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

// A press reaches its window only when no shortcut has taken it.
bool LatinKeys::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWindowType())
        return false;
    const auto &press = static_cast<const QKeyEvent &>(*event);
    const QKeyCombination latin = latinKey(press);
    if (latin == press.keyCombination())
        return false;
    if (qt_sendShortcutOverrideEvent(watched, ulong(press.timestamp()), latin.key(),
                                     latin.keyboardModifiers(), press.text(), press.isAutoRepeat(), 1))
        return true;

    // Text fields know Ctrl+C by its key, and menus know their letters by the text.
    const auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    const bool picks = menu && !isMnemonicIn(*menu, press.key());
    if (!picks && !(press.modifiers() & Qt::ControlModifier))
        return false;
    QKeyEvent again(QEvent::KeyPress, latin.key(), latin.keyboardModifiers(),
                    picks ? QString(QChar(char16_t(latin.key()))) : QString(), press.isAutoRepeat());
    QCoreApplication::sendEvent(watched, &again);
    return true;
}

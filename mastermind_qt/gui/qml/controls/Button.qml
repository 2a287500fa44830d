import QtQuick

Pressable {
    id: root

    property string text
    // "primary", "plain" or "quiet"
    property string look: "plain"
    property bool usable: true
    readonly property bool filled: look === "primary" && usable

    enabled: usable
    spoken: text.replace("⏎", "").trim()
    implicitWidth: label.implicitWidth + Theme.px(look === "quiet" ? 16 : 32)
    implicitHeight: Theme.px(look === "primary" ? 38 : look === "plain" ? 34 : 28)
    color: filled ? Qt.lighter(Theme.accent, hovered ? 1.1 : 1)
         : look === "primary" ? Qt.alpha(Theme.accent, 0.18)
         : hovered && usable ? Theme.line : "transparent"
    border.color: Theme.line
    border.width: look === "plain" ? 1 : 0

    Label {
        id: label
        anchors.fill: parent
        anchors.leftMargin: Theme.px(5)
        anchors.rightMargin: Theme.px(5)
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(10)
        elide: Text.ElideRight
        text: root.text
        size: root.look === "quiet" ? 13 : 14
        strong: root.look !== "quiet"
        color: root.filled ? Theme.accentText
             : root.usable && root.look !== "quiet" ? Theme.text : Theme.dim
        Accessible.ignored: true
    }
}

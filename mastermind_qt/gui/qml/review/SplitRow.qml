pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../controls"

// A guess, and a bar with a piece for each of the marks that it could get.
RowLayout {
    id: root

    required property int index
    required property string label
    required property list<int> guess
    // How many codes each piece stands for. 0 is the win.
    required property list<int> sizes
    required property string tone
    required property string spoken
    required property bool digits
    readonly property int total: sizes.reduce((sum, size) => sum + Math.max(1, size), 0)

    objectName: "split" + index
    height: Theme.px(32)
    spacing: Theme.px(4)
    Accessible.role: Accessible.Chart
    Accessible.name: spoken

    Label {
        Layout.preferredWidth: Theme.px(58)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(9)
        text: root.label
        size: 13
        color: Theme.dim
        Accessible.ignored: true
    }

    Code {
        Layout.rightMargin: Theme.px(6)
        size: Theme.px(root.guess.length > 6 ? 21 : 28)
        symbols: root.guess
        digits: root.digits
    }

    Row {
        id: bar
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: 1

        Repeater {
            model: root.sizes.length

            Rectangle {
                id: piece

                required property int index
                readonly property int size: root.sizes[index] ?? 0

                width: 1 + Math.max(0, bar.width - 2 * root.sizes.length) * Math.max(1, size) / root.total
                height: Theme.px(26)
                radius: Math.min(Theme.px(4), width / 4)
                color: !size ? Theme.accent : root.tone === "warn" ? Theme.orange : Theme.tone(root.tone)

                Label {
                    anchors.centerIn: parent
                    visible: width + 3 < piece.width
                    text: piece.size || "✓"
                    size: 11
                    strong: true
                    color: piece.size && root.tone === "warn" ? Theme.pegInks[1] : Theme.card
                    Accessible.ignored: true
                }
            }
        }
    }
}

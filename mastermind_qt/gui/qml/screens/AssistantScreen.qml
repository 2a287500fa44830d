pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Assistant
import "../board"
import "../controls"
import "../panels"

Page {
    id: root

    required property AssistantView view
    readonly property FindingsView findings: view.findings

    header: view.header
    Keys.onPressed: event => {
        event.accepted = event.isAutoRepeat || view.press(event.key, event.text, event.nativeScanCode, event.modifiers);
        if (event.accepted)
            keyboard.forceActiveFocus();
    }

    Notebook {
        id: notebook
        width: Math.round(Math.max(parent.width * 0.235, Theme.px(28 * root.view.holes + 70)))
        room: parent.height
        view: root.view.notebook
        digits: root.view.digits
    }

    EnteredBoard {
        x: notebook.width + root.gap
        width: side.x - x - root.gap
        height: parent.height
        view: root.view
        ghost: dragged
    }

    Scrolled {
        id: side
        x: parent.width - width
        width: Math.round(parent.width * (root.view.holes > 6 ? 0.24 : 0.28))
        height: parent.height

        Section {
            visible: root.view.about !== ""

            Paragraph {
                text: root.view.about
                size: 14
                color: Theme.text
            }
        }

        Section {
            id: best

            Paragraph {
                objectName: "headline"
                text: root.findings.headline
                size: 18
                strong: true
                color: Theme.tone(root.findings.tone)
            }

            Repeater {
                model: root.findings.guess

                Code {
                    required property list<int> code
                    required property string spoken

                    objectName: "suggested"
                    symbols: code
                    digits: root.view.digits
                    size: Math.min(Theme.px(42), best.inner / (code.length * 1.15))
                    Accessible.role: Accessible.Graphic
                    Accessible.name: spoken
                }
            }

            Paragraph {
                objectName: "text"
                text: root.findings.text
                size: 14
                color: Theme.text
            }

            Button {
                objectName: "use"
                width: parent.width
                visible: root.findings.usable
                text: qsTr("I played this")
                onClicked: root.findings.use()
            }
        }

        Section {
            visible: root.findings.count !== ""

            Caption {
                text: root.findings.countTitle
            }

            Count {
                count: root.findings.count
                total: root.findings.total
            }

            CodeList {
                width: parent.width
                model: root.findings.codes
                digits: root.view.digits
                onPicked: index => root.findings.pick(index)
            }
        }
    }

    DragGhost {
        id: dragged
        digits: root.view.digits
    }
}

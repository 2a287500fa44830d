pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

// A host's address for this network, and the invitation for anywhere else.
RowLayout {
    id: root

    required property AddressView addresses
    required property InvitationView invitation
    property bool tight: false

    spacing: Theme.px(12)
    uniformCellSizes: true

    component Large: Label {
        width: parent.width
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(10)
        size: root.tight ? 26 : 38
        strong: true
    }

    WayIn {
        Layout.fillWidth: true
        Layout.fillHeight: true
        title: root.addresses.title
        buttons: root.addresses.buttons
        tight: root.tight

        Large {
            objectName: "address"
            text: root.addresses.likeliest
        }

        Paragraph {
            text: root.addresses.text
            size: root.tight ? 12 : 15
        }

        Addresses {
            width: parent.width
            view: root.addresses
            skipsFirst: true
        }

        Paragraph {
            objectName: "firewall"
            text: root.addresses.advice
            size: root.tight ? 12 : 15
            color: Theme.warn
        }
    }

    WayIn {
        Layout.fillWidth: true
        Layout.fillHeight: true
        title: root.invitation.title
        buttons: root.invitation.buttons
        tight: root.tight

        Large {
            objectName: "invitation"
            visible: text !== ""
            text: root.invitation.code
        }

        Paragraph {
            objectName: "relayProblem"
            text: root.invitation.problem
            size: root.tight ? 12 : 15
            color: Theme.bad
        }

        Paragraph {
            objectName: "relay"
            text: root.invitation.text
            size: root.tight ? 12 : 15
        }
    }
}
